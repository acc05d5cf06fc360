"""A match as it stands."""

from typing import Literal

import msgspec

from games.core.game import BaseState
from games.gwent.cards import ROWS, Card, RowName
from games.gwent.catalogue import CardSet, card_set

HAND_LIMIT = 10
ROW_LIMIT = 9
MULLIGANS = 3
ROUND_DRAW = 3
LOSSES_TO_LOSE = 2

Phase = Literal["mulligan", "play", "choice", "over"]


class Unit(msgspec.Struct):
    id: int
    """Units are numbered as they arrive on the field, so an id tells nothing of a hand or deck."""
    card: str
    seat: int
    row: RowName
    strength: int
    base: int
    hero: bool = False
    shield: bool = False
    locked: bool = False

    @property
    def is_hurt(self) -> bool:
        return self.strength < self.base


class Side(msgspec.Struct):
    hand: list[str] = []
    deck: list[str] = []
    """The next card first."""
    leader: str | None = None
    leader_used: bool = False
    put_back: list[str] = []
    """Swapped away in this mulligan, and not yet shuffled in."""
    offered: list[str] = []
    """Taken from the deck by a scout, for the player to choose from."""
    graveyard: list[str] = []
    rows: dict[RowName, list[Unit]] = msgspec.field(
        default_factory=lambda: {row: [] for row in ROWS}
    )
    weather: dict[RowName, str | None] = msgspec.field(default_factory=lambda: dict.fromkeys(ROWS))
    mulligans: int = 0
    passed: bool = False

    @property
    def units(self) -> list[Unit]:
        """In field order: the melee row from the left, then the ranged row."""
        return self.rows["melee"] + self.rows["ranged"]

    @property
    def score(self) -> int:
        return sum(unit.strength for unit in self.units)

    @property
    def can_use_leader(self) -> bool:
        return self.leader is not None and not self.leader_used

    def has_room(self, row: RowName) -> bool:
        return len(self.rows[row]) < ROW_LIMIT


class RoundResult(msgspec.Struct, frozen=True):
    scores: list[int]
    winner: int | None
    starter: int


class State(BaseState, kw_only=True):
    sides: list[Side]
    starter: int = 0
    """Who starts this round."""
    turn: int = 0
    round: int = 1
    results: list[RoundResult] = []
    units_made: int = 0

    @property
    def cards(self) -> CardSet:
        return card_set(self.rules_version)

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.sides[0].mulligans or self.sides[1].mulligans:
            return "mulligan"
        return "choice" if self.sides[self.turn].offered else "play"

    @property
    def is_last_round(self) -> bool:
        return self.losses(0) > 0 and self.losses(1) > 0

    def crowns(self, seat: int) -> int:
        return sum(result.winner == seat for result in self.results)

    def losses(self, seat: int) -> int:
        return len(self.results) - self.crowns(seat)

    def field(self, card: Card, seat: int, row: RowName, index: int) -> Unit:
        """Stand a new unit on a row."""
        self.units_made += 1
        strength = card.strength
        unit = Unit(self.units_made, card.id, seat, row, strength, strength, card.kind == "hero")
        self.sides[seat].rows[row].insert(index, unit)
        return unit
