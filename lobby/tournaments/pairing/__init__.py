"""Pairing and ranking: pure functions of a `Draw`, with no Django, no clock and no chance.

- `next_round(draw)`, once every table has a result: the round to play, or None at the end.
- `replays(draw)`, after any result: drawn knock-out tables to add to the present round.
- `standings(draw)`, at any time.
"""

from lobby.tournaments.pairing.draw import Draw, Format, Round, Table
from lobby.tournaments.pairing.formats import expected_rounds, next_round, replays, usual_rounds
from lobby.tournaments.pairing.knockout import MOST_ATTEMPTS, Tie, ties_of
from lobby.tournaments.pairing.ranking import standings
from lobby.tournaments.pairing.scores import TIE_BREAKS, Standing, TieBreak, table_points

__all__ = [
    "MOST_ATTEMPTS",
    "TIE_BREAKS",
    "Draw",
    "Format",
    "Round",
    "Standing",
    "Table",
    "Tie",
    "TieBreak",
    "expected_rounds",
    "next_round",
    "replays",
    "standings",
    "table_points",
    "ties_of",
    "usual_rounds",
]
