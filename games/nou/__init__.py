"""nou, a relative of Uno that is played with ordinary cards."""

from games.nou.game import Nou

GAME = Nou()
