"""The move log. Everything that reads it does so here.

An undo is an entry too. It and the moves that it cancels stay in the log, but do not stand.
"""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from django.db.models import F, Max, QuerySet
from msgspec.structs import replace

from games import Played
from games.core.events import Reveals
from lobby.matches.models import Move, Seat

RECENT_ENTRIES = 24
MOST_RECENT_ENTRIES = 120


class Clock(msgspec.Struct, frozen=True, array_like=True):
    """The mover's, as a move was made."""

    seconds_left: float
    turn_seconds: int
    """Tells whether the pace has changed since."""


class Entry(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """A move's events, secrets included, still as JSON."""

    number: int
    seat: int
    made_by: str
    events: msgspec.Raw
    undoes: int | None = None
    """For an undo, the first of the moves that it cancels."""
    # Only a friendly match's recent entries have these two, for an undo to go by.
    reveals: Reveals = Reveals.SECRET
    clock: Clock | None = None
    by_order: bool = False
    """Only the mover may know."""


_decoder = msgspec.json.Decoder(list[Entry])


def entry_of(move: Move, reveals: Reveals = Reveals.SECRET, clock: Clock | None = None) -> Entry:
    made_by, events = str(move.made_by), msgspec.Raw(move.events)
    return Entry(
        move.number, move.seat, made_by, events, move.undoes, reveals, clock, move.by_order
    )


def entry_of_played(number: int, played: Played, made_by: str) -> Entry:
    return Entry(number, played.seat, made_by, msgspec.Raw(msgspec.json.encode(played.events)))


def decode(recent: str) -> list[Entry]:
    return _decoder.decode(recent)


def extend(recent: str, made: list[Entry], seats: list[Seat]) -> str:
    """Keeps more than usual while somebody has yet to see them marked on the board."""
    unseen = max((made[-1].number - seat.last_move for seat in seats if seat.has_person), default=0)
    kept = min(max(RECENT_ENTRIES, unseen), MOST_RECENT_ENTRIES)
    return msgspec.json.encode([*decode(recent), *made][-kept:]).decode()


def without_orders(recent: str, seat: int) -> str:
    kept = [replace(it, by_order=False) if it.seat == seat else it for it in decode(recent)]
    return msgspec.json.encode(kept).decode()


def standing(entries: Sequence[Entry]) -> list[Entry]:
    """The moves that stand, of a log's latest entries."""
    kept: list[Entry] = []
    for entry in entries:
        if entry.undoes is None:
            kept.append(entry)
        else:
            while kept and kept[-1].number >= entry.undoes:
                kept.pop()
    return kept


def moves(match_id: str, after: int = 0, up_to: int | None = None) -> QuerySet[Move]:
    """Every entry, in order, between two versions. Their text and events hold secrets."""
    later = Move.objects.filter(match_id=match_id, number__gt=after)
    return later if up_to is None else later.filter(number__lte=up_to)


def standing_moves(match_id: str, after: int = 0, up_to: int | None = None) -> QuerySet[Move]:
    """Those of `moves` that stood at the later version."""
    logged = moves(match_id, after, up_to)
    undos = logged.exclude(undoes=None).values_list("undoes", "number")
    cancelled = {number for first, last in undos for number in range(first or last, last + 1)}
    return logged.exclude(number__in=cancelled)


def entries(match_id: str, after: int, up_to: int) -> list[Entry]:
    return [entry_of(move) for move in moves(match_id, after, up_to)]


def last_moved_at(player_id: int, since: datetime) -> datetime | None:
    """When the player last made a move in person, in any match that has moved on since then."""
    own_last_moves = Move.objects.filter(
        match__seats__player=player_id,
        match__moved_at__gt=since,
        number=F("match__seats__last_move"),
    )
    moved_at: datetime | None = own_last_moves.aggregate(at=Max("made_at"))["at"]
    return moved_at
