"""From a record back to the table that it describes."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from games.core.errors import IllegalMove, RecordError, SetupError
from games.core.i18n import _
from games.core.limits import MAX_MOVES
from games.core.table import RECORD_FORMAT, Played, Table, start
from games.core.words import figure


class RecordedMove(msgspec.Struct):
    seat: int
    move: str


class Record(msgspec.Struct):
    """The fields that a replay needs. Any others, such as the site's, are passed over."""

    format: int
    game: str
    rules_version: int
    players: int
    options: dict[str, Any]
    seed: int | str
    moves: list[RecordedMove]
    position: dict[str, Any] | None = None
    setups: list[dict[str, Any] | None] | None = None

    def opening_table(self) -> Table:
        try:
            return start(
                self.game,
                self.players,
                self.seed,
                self.options,
                self.position,
                self.setups,
                rules_version=self.rules_version,
            )
        except SetupError as error:
            why = _("The record's table cannot be set up. {error}", error=error)
            raise RecordError(why) from error

    def play_on(self, table: Table) -> Iterator[Played]:
        """Make the moves on the opening table, one at each step."""
        for number, entry in enumerate(self.moves, 1):
            try:
                yield from table.play(entry.seat, entry.move)
            except IllegalMove as error:
                why = _(
                    "Move {number} ({move} by seat {seat}) is refused. {error}",
                    number=number,
                    move=repr(entry.move)[:60],
                    seat=entry.seat,
                    error=error,
                )
                raise RecordError(why) from error


def read_record(data: Mapping[str, Any]) -> Record:
    if not isinstance(data, Mapping):
        raise RecordError(_("A record must be a JSON object."))
    if isinstance(form := data.get("format"), int) and form != RECORD_FORMAT:
        raise RecordError(
            _("This release does not read records of format {format}.", format=repr(form)[:40])
        )
    if isinstance(moves := data.get("moves"), list) and len(moves) > MAX_MOVES:
        raise RecordError(_("A record can hold at most {most} moves.", most=figure(MAX_MOVES)))
    try:
        return msgspec.convert(data, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(_("The record cannot be read: {error}", error=error)) from error


def replay(record: Mapping[str, Any]) -> Table:
    parsed = read_record(record)
    table = parsed.opening_table()
    for _played in parsed.play_on(table):
        pass
    return table
