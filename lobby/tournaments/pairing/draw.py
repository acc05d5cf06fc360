"""A tournament as pairing sees it. Entrants are numbers that mean nothing here."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import permutations


class Format(StrEnum):
    LEAGUE = "league"
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    SERIES = "series"


@dataclass(frozen=True)
class Table:
    players: tuple[int, ...]
    """In seat order, with those who did not turn up."""
    places: Mapping[int, int] | None = None
    """Of those who turned up, lowest best. None while it is played, and empty with no result."""
    absent: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    byes: tuple[int, ...] = ()

    @property
    def players(self) -> set[int]:
        return {*self.byes, *(player for table in self.tables for player in table.players)}


@dataclass(frozen=True, kw_only=True)
class Draw:
    format: Format
    entrants: Sequence[int]
    """By seed, the best first. Those who have gone keep their places, and latecomers come last."""
    table_size: int = 2
    """A series has one table, so it takes no more entrants than this."""
    smallest_table: int = 2
    """The fewest with whom the game can be played."""
    rounds: int = 0
    """How many a Swiss or a series has. The other formats end by themselves."""
    played: Sequence[Round] = ()
    out: frozenset[int] = frozenset()
    """Withdrawn, removed, or left out until they come back."""
    blocks: frozenset[frozenset[int]] = frozenset()
    """Pairs to keep apart."""

    @cached_property
    def seeds(self) -> dict[int, int]:
        return {player: seed for seed, player in enumerate(self.entrants)}

    @cached_property
    def active(self) -> list[int]:
        return [player for player in self.entrants if player not in self.out]

    @cached_property
    def meetings(self) -> Mapping[int, Counter[int]]:
        """How often each has been drawn against each other."""
        meetings: dict[int, Counter[int]] = defaultdict(Counter)
        for table in self.tables():
            for player, other in permutations(table.players, 2):
                meetings[player][other] += 1
        return meetings

    @cached_property
    def byes(self) -> Counter[int]:
        return Counter(player for round_ in self.played for player in round_.byes)

    def tables(self) -> Iterator[Table]:
        return (table for round_ in self.played for table in round_.tables)

    def have_met(self, player: int, other: int) -> bool:
        return other in self.meetings[player]

    def are_blocked(self, player: int, other: int) -> bool:
        return bool(self.blocks) and frozenset((player, other)) in self.blocks
