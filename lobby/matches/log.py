"""The move log, as it is passed around and shown."""

import msgspec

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


def extend(recent: str, moves: list[Move], seats: list[Seat]) -> str:
    """Keeps more than usual while somebody has yet to see them marked on the board."""
    unseen = max(
        (moves[-1].number - seat.last_move for seat in seats if seat.has_person), default=0
    )
    kept = min(max(RECENT_ENTRIES, unseen), MOST_RECENT_ENTRIES)
    return msgspec.json.encode([*decode(recent), *map(entry_of, moves)][-kept:]).decode()


def entries(match_id: str, after: int, up_to: int) -> list[Entry]:
    moves = Move.objects.filter(match_id=match_id, number__gt=after, number__lte=up_to)
    return [entry_of(move) for move in moves]
