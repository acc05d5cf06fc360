"""Whot, by the Nigerian rules or the original ones."""

from games.whot.game import Whot

GAME = Whot()
