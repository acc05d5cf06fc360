"""Reads and writes a record's file. This needs no database and no models."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

import msgspec

from games import RecordError
from games.core.limits import MAX_MOVES
from games.core.records import read_record
from lobby.limits import MAX_NESTING, check_nesting
from lobby.matches import signatures
from lobby.refusals import Malformed

T = TypeVar("T")

MAX_RECORD_BYTES = 5_000_000
# One for each move, and plenty for the rest. Counting them is far quicker than parsing.
_MOST_BRACKETS = MAX_MOVES + 10_000
_MOVE_PATH = re.compile(r"`\$\.moves\[(\d+)\]")


def read_record_file(data: bytes) -> dict[str, Any]:
    """The record, with the fields that a replay needs checked, but its moves not yet played.

    A `RecordError` names the limit, line, move or field at fault.
    """
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(f"A record can be at most {MAX_RECORD_BYTES // 1_000_000} MB.")
    record: dict[str, Any] = _parse(data)
    try:
        read_record(record)
    except RecordError as error:
        raise RecordError(_with_move_number(str(error))) from error
    return record


def read_fields(record: Mapping[str, Any], form: type[T]) -> T:
    try:
        return msgspec.convert(record, form)
    except msgspec.ValidationError as error:
        raise RecordError(_with_move_number(f"The record cannot be read: {error}")) from error


def _parse(data: bytes) -> Any:
    if data.count(b"{") + data.count(b"[") > _MOST_BRACKETS:
        raise RecordError(
            f"A record can hold at most {MAX_MOVES:,} moves, nested at most {MAX_NESTING} deep."
        )
    try:
        record = json.loads(data, object_pairs_hook=_object, parse_constant=_refuse_constant)
        # Encoding it also finds half a surrogate pair, which Python's parser lets through.
        check_nesting(msgspec.json.encode(record))
    except (Malformed, RecursionError) as error:
        raise RecordError(f"A record can be nested at most {MAX_NESTING} deep.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RecordError(
            f"Line {line} is not UTF-8 or UTF-16 text. Save the record as UTF-8."
        ) from error
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("The file is empty.") from error
        raise RecordError(
            f"Line {error.lineno}, column {error.colno} is not JSON: {error.msg}."
        ) from error
    except UnicodeEncodeError as error:
        raise RecordError(f"The text {error.object!r:.60} has half a character.") from error
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError("A number in the record has too many digits.") from error
    return record


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Readers differ on which of two equal keys counts, so a proof could mean two things."""
    made = dict(pairs)
    if len(made) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise RecordError(f"The field {key!r:.40} is given twice.")
    return made


def _refuse_constant(name: str) -> NoReturn:
    raise RecordError(f"The record has {name}, which is not a JSON number.")


def _with_move_number(message: str) -> str:
    """A path counts from 0, and people count moves from 1."""
    found = _MOVE_PATH.search(message)
    return f"{message} (move {int(found[1]) + 1})." if found else message


def record_file(record: dict[str, Any]) -> bytes:
    """One field or move a line. It leaves out the moves' times if they would pass the limit."""
    data = _laid_out(record)
    if len(data) <= MAX_RECORD_BYTES:
        return data
    untimed = [{key: it for key, it in move.items() if key != "at"} for move in record["moves"]]
    shorter = {**record, "moves": untimed}
    return _laid_out(signatures.signed(shorter) if "signature" in record else shorter)


def _laid_out(record: dict[str, Any]) -> bytes:
    encode = msgspec.json.encode
    fields = [
        b"%s: %s,\n" % (encode(key), encode(it)) for key, it in record.items() if key != "moves"
    ]
    moves = b",\n".join(map(encode, record["moves"]))
    return b'{\n%s"moves": [\n%s\n]\n}\n' % (b"".join(fields), moves)
