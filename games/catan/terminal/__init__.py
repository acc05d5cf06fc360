"""Catan at a terminal."""

from games.catan.terminal.display import CatanDisplay

DISPLAY = CatanDisplay()
