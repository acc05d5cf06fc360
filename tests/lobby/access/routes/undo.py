"""Undoing a move. On a page it is sent as a move is."""

from tests.lobby.access.roles import SEATED

PAGES = {
    "POST /matches/{running}/move/ move=undo&version=0": SEATED,
    'POST /api/v1/matches/{running}/undo {{"version": 0}}': SEATED,
}
