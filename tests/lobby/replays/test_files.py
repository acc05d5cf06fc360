import json
import subprocess
import sys

import pytest

import games
from lobby.replays.files import read_record_file
from tests.server import ROOT


@pytest.fixture
def record():
    table = games.start("whot", 2, "séance")
    for _ in range(3):
        table.play(table.waiting_for()[0], "market")
    return table.record()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_record_saved_again_by_an_editor_reads_the_same(record, encoding, newline):
    text = json.dumps(record, indent="\t", sort_keys=True, ensure_ascii=False)
    assert read_record_file(f"\n {text}\n\n".replace("\n", newline).encode(encoding)) == record


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "is empty"),
        (" \n".encode("utf-16"), "is empty"),
        (b"[1]", "must be a JSON object"),
        (b'{\r\n"format": 1,\r\n"game": whot}', "Line 3, column 9"),
        (b'{\n"game": "\xe9"}', "Line 2 is not UTF-8"),
        ('{\n"game"'.encode("utf-16")[:-1], "Line 2 is not UTF-8 or UTF-16"),
        (b'{"seed": 1, "seed": 2}', "'seed' is given twice"),
        (b'{"seed": NaN}', "NaN"),
        (b'{"seed": "\\ud800"}', "half a character"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
        (b'{"format": 2}', "format 2"),
        (b'{"format": "1"}', "Expected `int`, got `str`"),
        (b'{"format": 1}', "`game`"),
        (b" " * 5_000_001, "at most 5 MB"),
        (b"[" * 1_000_000, "nested at most 20 deep"),
        (b"[" * 50_000 + b"]" * 50_000, "nested at most 20 deep"),
        (("[" * 21 + "]" * 21).encode("utf-16"), "nested at most 20 deep"),
        (b" " * 100_000 + b"[" * 21 + b"]" * 21, "nested at most 20 deep"),
        (b"[" + b"{}," * 1_000_000, "at most 50,000 moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_cause(data, reason):
    with pytest.raises(games.RecordError, match=reason):
        read_record_file(data)


def test_a_damaged_move_is_named_by_its_number_from_one(record):
    record["moves"][2]["seat"] = "first"
    with pytest.raises(games.RecordError, match=r"seat` \(move 3\)"):
        read_record_file(json.dumps(record).encode())


def test_fifty_thousand_moves_are_read_and_one_more_is_refused(record):
    record["moves"] = record["moves"][:1] * 50_000
    assert len(read_record_file(json.dumps(record).encode())["moves"]) == 50_000
    record["moves"].append(record["moves"][0])
    with pytest.raises(games.RecordError, match="at most 50,000 moves"):
        read_record_file(json.dumps(record).encode())


def test_reading_needs_no_settings_and_no_models():
    code = "import sys, lobby.replays.files; sys.exit('django.db.models' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env={}, check=True)
