"""Catan's computer players. Both levels reason alike, and a `Style` says how well."""

from games.catan.bot.player import CasualBot, StrongBot

__all__ = ["CasualBot", "StrongBot"]
