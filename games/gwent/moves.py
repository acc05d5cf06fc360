"""The moves. Each one's `str` is its canonical text."""

from dataclasses import dataclass
from typing import Literal

from games.gwent.cards import RowName


@dataclass(frozen=True, slots=True)
class UnitTarget:
    side: Literal["ally", "enemy"]
    row: RowName
    place: int
    """From 1 at the left, as the row stands before the card being played is put down."""

    def __str__(self) -> str:
        return f"{self.side} {self.row} {self.place}"


@dataclass(frozen=True, slots=True)
class RowTarget:
    side: Literal["ally", "enemy"]
    row: RowName

    def __str__(self) -> str:
        return f"{self.side} {self.row}"


@dataclass(frozen=True, slots=True)
class GraveyardTarget:
    """A card in the player's own graveyard."""

    card: str

    def __str__(self) -> str:
        return f"graveyard {self.card}"


Target = UnitTarget | RowTarget | GraveyardTarget


def target_suffix(target: Target | None) -> str:
    return "" if target is None else f" target {target}"


@dataclass(frozen=True, slots=True)
class Mulligan:
    card: str
    copy: int = 1
    """Which of the hand's copies gives its place to the new card."""

    def __str__(self) -> str:
        return f"mulligan {self.card}" + ("" if self.copy == 1 else f" copy {self.copy}")


@dataclass(frozen=True, slots=True)
class Keep:
    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True, slots=True)
class Play:
    card: str
    row: RowName | None = None
    place: int | None = None
    """The place that the unit will have, from 1 at the left. A spell has no row or place."""
    target: Target | None = None

    def __str__(self) -> str:
        where = f" {self.row} {self.place}" if self.row else ""
        return f"play {self.card}{where}{target_suffix(self.target)}"


@dataclass(frozen=True, slots=True)
class UseLeader:
    target: Target | None = None

    def __str__(self) -> str:
        return f"leader{target_suffix(self.target)}"


@dataclass(frozen=True, slots=True)
class Choose:
    """Keep one of the cards that a scout has turned up."""

    card: str

    def __str__(self) -> str:
        return f"choose {self.card}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Move = Mulligan | Keep | Play | UseLeader | Choose | Pass
