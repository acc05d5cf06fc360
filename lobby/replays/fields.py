"""A record with the fields that a site adds, as types."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from games import RecordError
from games.core.i18n import _
from games.core.records import Record, RecordedMove
from games.core.words import figure
from lobby.accounts import names
from lobby.matches import bot_names
from lobby.replays.files import read_fields
from lobby.typed import isolated

LONGEST_NAME = 40
MAX_POSITION_BYTES = 4_000
"""Room for any real position, and none for a hand of thousands of cards."""

Hash = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]


class Proof(msgspec.Struct, omit_defaults=True):
    commitment: Hash
    secret: Hash
    words: list[str]
    seating: Literal["drawn", "given"] = "drawn"


class Signature(msgspec.Struct):
    key: Hash
    fields: list[str]
    value: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{128}\Z")]


class SiteMove(RecordedMove, omit_defaults=True):
    by: Annotated[str, msgspec.Meta(max_length=20)] = ""


class SiteRecord(Record, omit_defaults=True):
    """A record from the library or the terminal has none of the site's fields."""

    moves: list[SiteMove]  # type: ignore[assignment]
    names: list[Name] | None = None
    result: list[int] | None = None
    ending: Literal["played", "declared", "aborted", "voided"] | None = None
    stand_ins: list[int] = []
    proof: Proof | None = None
    seeded: bool = False
    """The player chose the seed, so there is no proof."""
    signature: Signature | None = None

    def name(self, seat: int) -> str:
        """For the reader: on one line, and with nothing that a terminal would obey."""
        given = " ".join(self.names[seat].split()) if self.names else ""
        name = "".join(filter(str.isprintable, given)).strip()
        if not name:
            return _("Seat {number}", number=seat)
        first_move = next((move for move in self.moves if move.seat == seat), None)
        is_bot = first_move and first_move.by == "bot"
        return isolated(str(bot_names.shown(name)) if is_bot else names.shown(name))


def too_large(field: str, most: int) -> RecordError:
    return RecordError(
        _("The field {field} can be at most {size} bytes.", field=field, size=figure(most))
    )


def site_record(data: Mapping[str, Any]) -> SiteRecord:
    record = read_fields(data, SiteRecord)
    if len(msgspec.json.encode(record.position)) > MAX_POSITION_BYTES:
        raise too_large("position", MAX_POSITION_BYTES)
    record.opening_table()  # The checks below rely on the number of players.
    words = record.proof.words if record.proof else None
    for field, each in ("names", record.names), ("result", record.result), ("proof.words", words):
        if each is not None and len(each) != record.players:
            raise RecordError(
                _(
                    "The field {field} needs an entry for each of {seats} seats, "
                    "and has {entries}.",
                    field=field,
                    seats=record.players,
                    entries=len(each),
                )
            )
    if not set(record.stand_ins) <= set(range(record.players)):
        raise RecordError(
            _("The field stand_ins must list seats from 0 to {last}.", last=record.players - 1)
        )
    return record
