"""When abilities go off, and in what order."""

import pytest
from msgspec.structs import replace

from games.gwent.cards import Ability
from games.gwent.catalogue import card_set
from tests.games.gwent.duel import duel, kinds, play, row, unit


@pytest.mark.parametrize(
    ("move", "position", "works"),
    [
        ("pikeman melee 2", {"melee": ["plain1", "plain1"]}, True),
        ("pikeman melee 3", {"melee": ["plain1", "plain1"]}, False),
        ("sea-serpent ranged 1", {"melee": ["plain1"], "enemy_melee": ["plain9"]}, True),
        ("sea-serpent melee 1", {"melee": ["plain1"], "enemy_melee": ["plain9"]}, False),
        ("wrecker melee 1", {"enemy_melee": ["plain9"], "enemy_ranged": ["plain9"]}, True),
        ("wrecker ranged 1", {"enemy_melee": ["plain9"], "enemy_ranged": ["plain9"]}, False),
        ("wild-mare melee 1", {"melee": ["plain1"]}, True),
        ("wild-mare melee 1", {"enemy_ranged": ["plain1"]}, False),
    ],
)
def test_an_ability_works_only_where_its_condition_holds(move, position, works):
    table = duel([move.split()[0]], **position)
    assert len(play(table, f"play {move}")) == 1 + works


def test_a_condition_is_judged_as_the_unit_lands():
    table = duel(["bell-ringer"], enemy_melee=["plain1"])
    assert kinds(play(table, "play bell-ringer melee 1")) == ["UnitPlayed", "Damaged", "Died"]


def test_a_turn_end_ability_works_on_its_own_turns_up_to_the_pass():
    table = duel(["bear-cub"], hands=[["bear-cub", "plain1"], ["plain1"] * 3])
    growth = []
    for move in ("play bear-cub melee 1", "play plain1 melee 1", "pass", "play plain1 melee 1"):
        play(table, move)
        growth.append(row(table)[0] - row(table, key="base")[0])
    assert growth == [1, 1, 2, 2]


def test_a_turn_ends_with_the_weather_and_then_the_units_in_field_order():
    table = duel(
        melee=["sapling", "plain9", "bear-cub"],
        ranged=["sapling"],
        weather=[{"ranged": "hail"}, {}],
    )
    events = play(table, "pass")[1:]
    assert kinds(events) == ["Damaged", "Died", "Boosted", "Boosted"]
    assert [event.unit for event in events] == [4, 4, 1, 3]


def test_a_unit_that_arrives_at_a_turns_end_waits_for_the_next():
    table = duel(
        melee=[unit("coffin-knight", 1)],
        graveyards=[["sapling"], []],
        weather=[{"melee": "hail"}, {}],
    )
    assert kinds(play(table, "pass")) == ["Passed", "Damaged", "Died", "Revived"]


def test_a_death_ability_works_for_the_dead_units_owner_and_in_its_gap():
    table = duel(["thunderbolt"], enemy_melee=["plain1", "restless-bones", "plain7"])
    play(table, "play thunderbolt target enemy melee 2")
    assert row(table, 1, key="card") == ["plain1", "skeleton", "skeleton", "plain7"]


def test_the_gap_is_found_when_the_units_beside_it_die_too():
    line = ["plain9", "plain1", unit("puffball", 1), "plain1", "plain9", "plain9"]
    table = duel(["rogue-wave"], enemy_melee=line)
    play(table, "play rogue-wave target enemy melee 3")
    assert row(table, 1) == [11, 11, 9]


def test_a_locked_unit_killed_by_another_sets_off_nothing():
    table = duel(["tomb-glutton"], melee=[unit("restless-bones", locked=True)])
    play(table, "play tomb-glutton melee 1")
    assert row(table, key="card") == ["tomb-glutton"]


def test_a_lock_and_a_blow_from_one_card_silence_the_death():
    table = duel(["strangleroot"], enemy_melee=["restless-bones"])
    play(table, "play strangleroot target enemy melee 1")
    assert row(table, 1) == []


def test_a_locked_unit_is_still_boosted_by_another():
    table = duel(melee=["beekeeper", unit("bear-cub", 3, locked=True)])
    play(table, "pass")
    assert row(table)[1] == 4


def test_one_death_causes_another_in_the_order_of_dying():
    table = duel(
        ["broadside"],
        melee=[unit("restless-bones", 3)],
        enemy_melee=[unit("carrion-crow", 1), unit("candle-bearer", 1), "plain9"],
    )
    events = play(table, "play broadside target enemy melee")
    causes = list(dict.fromkeys(event.by for event in events[1:]))
    assert causes == ["broadside", "carrion-crow", "candle-bearer", "restless-bones"]
    assert (row(table), row(table, 1)) == ([3, 3], [9])


def test_deaths_wait_until_the_card_has_finished():
    table = duel(["dame-vesper"], melee=["candle-bearer"])
    play(table, "play dame-vesper melee 1")
    assert row(table)[1:] == [5, 5, 5]


def test_a_chain_ends_even_for_cards_that_would_feed_it_for_ever(monkeypatch):
    cards = card_set().cards
    phoenix = (
        Ability("revive", "death", target="strongest"),
        Ability("destroy", "death", target="all", side="any"),
    )
    monkeypatch.setitem(cards, "sellsword", replace(cards["sellsword"], abilities=phoenix))
    table = duel(["downfall"], melee=["sellsword"], enemy_melee=["sellsword"])
    assert kinds(play(table, "play downfall")).count("Revived") == 2


def test_the_end_of_a_round_sets_off_no_death_and_clears_the_weather():
    table = duel(melee=["restless-bones", "skeleton"], weather=[{"ranged": "hail"}, {}])
    play(table, "pass")
    assert kinds(play(table, "pass")) == ["Passed", "RoundEnded", "RoundBegan"]
    assert table.view(None)["graveyards"] == [["restless-bones", "skeleton"], []]
    assert table.view(None)["weather"][0] == {"melee": None, "ranged": None}
