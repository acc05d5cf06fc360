"""The computer players."""

from games.gwent.bot.casual import CasualBot
from games.gwent.bot.strong import StrongBot

__all__ = ["CasualBot", "StrongBot"]
