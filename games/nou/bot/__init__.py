"""The computer players."""

from games.nou.bot.player import CasualBot, StrongBot

__all__ = ["CasualBot", "StrongBot"]
