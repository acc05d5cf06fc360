"""A game of Outbid as it stands, secrets included."""

from games.core.game import BaseState

CARDS = range(1, 25)
PRIZES = range(1, 11)


class State(BaseState, kw_only=True):
    hands: list[list[int]]
    """Each is kept sorted, so that its order says nothing."""
    bids: list[int | None]
    """Face down until everyone has bid."""
    undealt: list[int]
    spent: list[int]
    prizes: list[int]
    """The last is face up."""
    won: list[list[int]]
