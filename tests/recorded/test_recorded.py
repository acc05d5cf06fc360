"""Stored matches must mean the same in every release. If a change of rules fails these, raise the
game's `rules_version` and keep the old behaviour for the old number."""

import json

import pytest

import games
from tests.recorded.recording import FOLDER, paths, rule_sets

RECORDED = sorted(path.name.split(".")[0] for path in FOLDER.glob("*.record.json"))


def load(name):
    return [json.loads(path.read_text()) for path in paths(name)]


@pytest.mark.parametrize("name", rule_sets())
def test_each_game_preset_and_rules_version_has_a_recording(name):
    assert name in RECORDED, "Run `python -m tests.recorded.recording`, and commit its files."
    game, options, version = rule_sets()[name]
    record, _ = load(name)
    assert (record["game"], record["rules_version"]) == (game.name, version)
    assert record["options"].items() >= options.items()


@pytest.mark.parametrize("name", RECORDED)
def test_a_recorded_match_replays_to_its_result(name):
    record, _ = load(name)
    table = games.replay(record)
    assert table.result == record["result"]
    assert table.record()["moves"] == record["moves"]


@pytest.mark.parametrize("name", RECORDED)
def test_a_snapshot_agrees_with_its_record_and_plays_on_to_the_same_end(name):
    record, snapshot = load(name)
    table, moves = games.restore(snapshot), record["moves"]
    assert 0 < table.version < len(moves)
    assert table.dump() == games.replay({**record, "moves": moves[: table.version]}).dump()
    for move in moves[table.version :]:
        table.play(move["seat"], move["move"])
    assert table.dump() == games.replay(record).dump()
