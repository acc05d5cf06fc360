"""The move log, as it is passed around and shown."""

import msgspec

from lobby.matches.models import Move

RECENT_ENTRIES = 24


class Entry(msgspec.Struct, frozen=True, array_like=True):
    """A move's events, secrets included, still as JSON."""

    number: int
    seat: int
    made_by: str
    events: msgspec.Raw


_decoder = msgspec.json.Decoder(list[Entry])


def entry_of(move: Move) -> Entry:
    return Entry(move.number, move.seat, str(move.made_by), msgspec.Raw(move.events))


def decode(recent: str) -> list[Entry]:
    return _decoder.decode(recent)


def extend(recent: str, moves: list[Move]) -> str:
    entries = [*decode(recent), *map(entry_of, moves)]
    return msgspec.json.encode(entries[-RECENT_ENTRIES:]).decode()


def entries(match_id: str, after: int, up_to: int) -> list[Entry]:
    moves = Move.objects.filter(match_id=match_id, number__gt=after, number__lte=up_to)
    return [entry_of(move) for move in moves]
