"""Reads and writes a record's file. This needs no database and no models."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

import msgspec

from games import RecordError
from games.core.i18n import _
from games.core.limits import MAX_MOVES
from games.core.records import read_record
from games.core.words import figure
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
        raise RecordError(
            _("A record can be at most {size} MB.", size=MAX_RECORD_BYTES // 1_000_000)
        )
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
        why = _("The record cannot be read: {error}", error=error)
        raise RecordError(_with_move_number(why)) from error


def _parse(data: bytes) -> Any:
    if data.count(b"{") + data.count(b"[") > _MOST_BRACKETS:
        raise RecordError(
            _(
                "A record can hold at most {moves} moves, nested at most {depth} deep.",
                moves=figure(MAX_MOVES),
                depth=MAX_NESTING,
            )
        )
    try:
        record = json.loads(data, object_pairs_hook=_object, parse_constant=_refuse_constant)
        # Encoding it also finds half a surrogate pair, which Python's parser lets through.
        check_nesting(msgspec.json.encode(record))
    except (Malformed, RecursionError) as error:
        raise RecordError(
            _("A record can be nested at most {depth} deep.", depth=MAX_NESTING)
        ) from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RecordError(
            _("Line {line} is not UTF-8 or UTF-16 text. Save the record as UTF-8.", line=line)
        ) from error
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError(_("The file is empty.")) from error
        raise RecordError(
            _(
                "Line {line}, column {column} is not JSON: {error}.",
                line=error.lineno,
                column=error.colno,
                error=error.msg,
            )
        ) from error
    except UnicodeEncodeError as error:
        text = f"{error.object!r:.60}"
        raise RecordError(_("The text {text} has half a character.", text=text)) from error
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError(_("A number in the record has too many digits.")) from error
    return record


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Readers differ on which of two equal keys counts, so a proof could mean two things."""
    made = dict(pairs)
    if len(made) < len(pairs):
        [(key, _count)] = Counter(key for key, _value in pairs).most_common(1)
        raise RecordError(_("The field {field} is given twice.", field=f"{key!r:.40}"))
    return made


def _refuse_constant(name: str) -> NoReturn:
    raise RecordError(_("The record has {value}, which is not a JSON number.", value=name))


def _with_move_number(message: str) -> str:
    """A path counts from 0, and people count moves from 1."""
    found = _MOVE_PATH.search(message)
    return (
        _("{error} (move {number}).", error=message, number=int(found[1]) + 1) if found else message
    )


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
