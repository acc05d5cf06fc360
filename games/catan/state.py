"""All that there is to a match of Catan, secrets included."""

from typing import Literal

import msgspec

from games.catan.board import Board
from games.catan.goods import NOTHING, Card
from games.core.game import BaseState

Phase = Literal[
    "setup_settlement", "setup_road", "roll", "discard", "robber", "free_roads", "main", "offer"
]

AWARD_POINTS = 2
USUAL_DISCARD_LIMIT = 7


class Terms(msgspec.Struct, frozen=True, array_like=True):
    """A trade, as one side of it would put it. In an offer, a side with no cards means "any"."""

    give: tuple[int, ...]
    take: tuple[int, ...]

    @property
    def is_open_ended(self) -> bool:
        return NOTHING in (self.give, self.take)

    def reversed(self) -> "Terms":
        return Terms(self.take, self.give)


class Answer(msgspec.Struct, frozen=True, array_like=True):
    reply: Literal["accept", "decline", "counter"]
    terms: Terms | None = None
    """What the one who answers would give and take, unless they declined."""


class OpenOffer(msgspec.Struct, omit_defaults=True):
    number: int
    terms: Terms
    answers: list[Answer | None]
    """By seat."""
    retracted: list[int] = []
    """A seat for each answer that was taken back."""
    to: tuple[int, ...] = ()
    """The seats that may answer, unless all may."""


class Player(msgspec.Struct, omit_defaults=True):
    hand: list[int]
    cards: list[Card] = []
    played: list[Card] = []
    road_length: int = 0
    owes: int = 0
    """How many cards are still to be discarded."""
    set_aside: list[int] = []
    """The cards discarded so far, which stay out of the bank and out of sight until all are."""

    @property
    def knights(self) -> int:
        return self.played.count("knight")


class State(BaseState, kw_only=True, omit_defaults=True):
    classic: bool
    points_to_win: int
    friendly_robber: bool
    discard_limit: int = USUAL_DISCARD_LIMIT

    board: Board
    seats: list[Player]
    bank: list[int]
    deck: list[Card]
    """The next card is first."""
    boxed: list[Card] = []
    """The development cards of those who left."""
    longest_road: int | None = None
    largest_army: int | None = None
    winner: int | None = None

    phase: Phase
    turn: int = 0
    paired: bool = False
    """Whether this is the paired turn that follows the roller's."""
    placements: list[int] = []
    """The seats that have yet to begin a set-up placement, in order."""
    turns_passed: int = 0
    """Since set-up. A seat that has left counts too, so that every round is as long, and a paired
    turn does not."""
    last_progress: int = -1
    """The value of `turns_passed` when something was last built or bought."""

    dice: tuple[int, int] | None = None
    rolls: list[int]
    """How often each total from 2 to 12 has come up."""
    set_rolls: list[int] = []
    """The next totals, where a position gave them."""
    dice_deck: list[tuple[int, int]] = []
    """The next card is first. It is empty only at a table that throws dice."""
    dice_drawn: list[tuple[int, int]] = []
    """Since that deck was last shuffled."""

    rolled: bool = False
    """True all through a paired turn, which has no roll to wait for."""
    card_played: bool = False
    new_cards: int = 0
    """How many of the last cards of the player on turn were bought in this turn."""
    free_roads: int = 0
    turn_offers: list[Terms] = []
    offer: OpenOffer | None = None
    offers_made: int = 0

    @property
    def roller(self) -> int:
        """Who rolls in this turn, or rolled before this paired one."""
        return self.turns_passed % self.players if self.paired else self.turn

    def shown_points(self, seat: int) -> int:
        awards = (self.longest_road == seat) + (self.largest_army == seat)
        board = self.board
        return len(board.settlements[seat]) + 2 * len(board.cities[seat]) + AWARD_POINTS * awards

    def points(self, seat: int) -> int:
        return self.shown_points(seat) + self.seats[seat].cards.count("point")

    def resume_turn(self) -> None:
        """Go back to where the turn stood before a card, a 7 or an offer interrupted it."""
        self.phase = "main" if self.rolled else "roll"
