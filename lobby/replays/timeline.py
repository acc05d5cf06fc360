"""A game played through once, so that any point of it is then a few moves away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

import msgspec

import games
from games.core.i18n import _
from lobby.replays.fields import SiteMove, SiteRecord

MOVES_BETWEEN_DUMPS = 50
MOST_SAMPLES = 250


@dataclass(frozen=True)
class Timeline:
    """It holds every secret. Requests share it, so it never changes."""

    record: SiteRecord
    dumps: Sequence[str] = field(repr=False)
    """The table after 0 moves, after 50, and so on."""
    scores: dict[int, list[int]]
    """As a spectator saw them, after some evenly spaced moves and after the last."""

    @classmethod
    def of(cls, record: SiteRecord) -> Self:
        table = record.opening_table()
        opening = cls(
            msgspec.structs.replace(record, moves=[]), [table.dump_json()], {0: _scores(table)}
        )
        return opening.extended(record.moves)

    @property
    def length(self) -> int:
        return len(self.record.moves)

    def extended(self, later: Sequence[SiteMove]) -> Self:
        """With these moves made too. One that cannot be made raises a `RecordError`."""
        table, moves, dumps = self.table_at(self.length), [*self.record.moves], [*self.dumps]
        stride = 1 << ((self.length + len(later)) // MOST_SAMPLES).bit_length()
        scores = {number: it for number, it in self.scores.items() if number % stride == 0}
        making = msgspec.structs.replace(self.record, moves=later).play_on(table)
        for number, (move, played) in enumerate(zip(later, making, strict=False), self.length + 1):
            if table.version != number:
                raise games.RecordError(
                    _(
                        "Move {number} ({move}) is shorthand for several moves. "
                        "A record has an entry for each.",
                        number=number,
                        move=f"{move.move!r:.60}",
                    )
                )
            moves.append(SiteMove(move.seat, played.move, move.by))
            if number % MOVES_BETWEEN_DUMPS == 0:
                dumps.append(table.dump_json())
            if number % stride == 0:
                scores[number] = _scores(table)
        scores[table.version] = _scores(table)
        return type(self)(msgspec.structs.replace(self.record, moves=moves), dumps, scores)

    def table_at(self, number: int) -> games.Table:
        """A new table, as it stood after this many moves."""
        table = games.restore_json(self.dumps[number // MOVES_BETWEEN_DUMPS])
        for move in self.record.moves[table.version : number]:
            table.play(move.seat, move.move)
        return table

    def played(self, after: int, up_to: int) -> Iterator[tuple[int, SiteMove, games.Played]]:
        """Each move of a stretch, with its number and its unfiltered events."""
        table = self.table_at(after)
        for number, move in enumerate(self.record.moves[after:up_to], after + 1):
            yield number, move, table.play(move.seat, move.move)[0]


def _scores(table: games.Table) -> list[int]:
    return table.game.swing(table.typed_view(None))[1]
