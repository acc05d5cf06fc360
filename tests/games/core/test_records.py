import pytest

import games
from tests.games.shedding import set_table

MARKET = {"seat": 0, "move": "market"}


@pytest.fixture
def table():
    table = games.start("whot", 2, "a seed", {"stack": True})
    table.play(0, "Go to market")
    return table


def test_a_record_holds_canonical_moves_and_every_option(table):
    record = table.record()
    assert record.pop("options") == table.view(None)["options"]
    assert record == {
        "format": 1,
        "game": "whot",
        "rules_version": 1,
        "players": 2,
        "seed": "a seed",
        "moves": [MARKET],
    }


def test_a_record_keeps_its_position_and_one_move_for_each_card_taken():
    table = set_table("nou", ["2s", "3s"], top="7h", draw="2d, 3d, 4d")
    table.play(0, ".2")
    assert table.record()["moves"] == [{"seat": 0, "move": "take"}] * 2
    assert games.replay(table.record()).dump() == table.dump()


def test_a_replay_passes_over_the_fields_that_the_site_adds(table):
    assert games.replay(table.record() | {"names": ["Ada", "Bola"]}).dump() == table.dump()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"format": 2}, "format 2"),
        ({"game": "chess"}, "chess"),
        ({"rules_version": 99}, "rules_version 99"),
        ({"players": "two"}, "players"),
        ({"seed": None}, "seed"),
        ({"options": {"stack": 3}}, "stack"),
        ({"moves": [{"seat": 0}]}, r"move.*moves\[0\]"),
        ({"moves": [MARKET, MARKET]}, r"Move 2 \('market' by seat 0\).*not your turn"),
        ({"moves": [MARKET] * 50_001}, "at most 50,000 moves"),
    ],
)
def test_a_bad_record_is_refused_by_its_move_or_field(table, change, named):
    with pytest.raises(games.RecordError, match=named):
        games.replay(table.record() | change)


@pytest.mark.parametrize("read", [games.replay, games.restore])
@pytest.mark.parametrize("data", [None, [], "text", {}])
def test_what_is_no_record_or_dump_at_all_is_refused(read, data):
    with pytest.raises(games.RecordError):
        read(data)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"format": 2}, "format 2"),
        ({"game": "chess"}, "chess"),
        ({"key": "xyz"}, "key"),
        ({"drawn": -1}, "drawn"),
        ({"state": {}}, "players"),
    ],
)
def test_a_bad_dump_is_refused_by_its_field(table, change, named):
    with pytest.raises(games.RecordError, match=named):
        games.restore(table.dump() | change)


def test_a_dump_as_text_is_the_same_dump(table):
    assert games.restore_json(table.dump_json()).dump() == table.dump()
    with pytest.raises(games.RecordError, match="The dump cannot be read"):
        games.restore_json(table.dump_json()[:-1])


def test_a_restored_table_has_no_record(table):
    with pytest.raises(games.RecordError, match="no past moves"):
        games.restore(table.dump()).record()


def test_text_that_is_not_unicode_is_refused_in_a_record_and_in_a_dump():
    table = games.start("whot", 2, seed=1)
    with pytest.raises(games.RecordError, match="surrogates"):
        games.replay(table.record() | {"players": "\ud800"})
    with pytest.raises(games.RecordError, match="surrogates"):
        games.restore(table.dump() | {"version": "\ud800"})
