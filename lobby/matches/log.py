"""The move log. Everything that reads it does so here."""

from datetime import datetime

import msgspec
from django.db.models import F, Max, QuerySet

from games import Played
from lobby.matches.models import Move, Seat

RECENT_ENTRIES = 24
MOST_RECENT_ENTRIES = 120


class Entry(msgspec.Struct, frozen=True, array_like=True):
    """A move's events, secrets included, still as JSON."""

    number: int
    seat: int
    made_by: str
    events: msgspec.Raw


_decoder = msgspec.json.Decoder(list[Entry])


def entry_of(move: Move) -> Entry:
    return Entry(move.number, move.seat, str(move.made_by), msgspec.Raw(move.events))


def entry_of_played(number: int, played: Played, made_by: str) -> Entry:
    return Entry(number, played.seat, made_by, msgspec.Raw(msgspec.json.encode(played.events)))


def decode(recent: str) -> list[Entry]:
    return _decoder.decode(recent)


def extend(recent: str, made: list[Move], seats: list[Seat]) -> str:
    """Keeps more than usual while somebody has yet to see them marked on the board."""
    unseen = max((made[-1].number - seat.last_move for seat in seats if seat.has_person), default=0)
    kept = min(max(RECENT_ENTRIES, unseen), MOST_RECENT_ENTRIES)
    return msgspec.json.encode([*decode(recent), *map(entry_of, made)][-kept:]).decode()


def moves(match_id: str, after: int = 0, up_to: int | None = None) -> QuerySet[Move]:
    """In order, between two versions. Their text and events hold secrets."""
    later = Move.objects.filter(match_id=match_id, number__gt=after)
    return later if up_to is None else later.filter(number__lte=up_to)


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
