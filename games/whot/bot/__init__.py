"""The computer players."""

from games.whot.bot.player import CasualBot, StrongBot

__all__ = ["CasualBot", "StrongBot"]
