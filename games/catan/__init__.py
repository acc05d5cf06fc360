"""Siedler of Catan: the classic base game, and a simple game of building alone."""

from games.catan.game import Catan

GAME = Catan()
