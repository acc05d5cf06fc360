"""A record as a file."""

from typing import Any

import msgspec

from lobby.replays.reading import MAX_RECORD_BYTES


def record_file(record: dict[str, Any]) -> bytes:
    """One field or move a line. It leaves out the moves' times if they would pass the limit."""
    data = _laid_out(record, record["moves"])
    if len(data) <= MAX_RECORD_BYTES:
        return data
    untimed = [{key: it for key, it in move.items() if key != "at"} for move in record["moves"]]
    return _laid_out(record, untimed)


def _laid_out(record: dict[str, Any], moves: list[dict[str, Any]]) -> bytes:
    encode = msgspec.json.encode
    fields = [
        b"%s: %s,\n" % (encode(key), encode(it)) for key, it in record.items() if key != "moves"
    ]
    return b'{\n%s"moves": [\n%s\n]\n}\n' % (b"".join(fields), b",\n".join(map(encode, moves)))
