"""Each effect of the vocabulary, and its edges."""

import pytest

from tests.games.gwent.duel import duel, kinds, play, refusal, row, unit

HERO = "the-nameless-duke"
NINE = ["plain1"] * 9


def test_damage_lowers_strength():
    table = duel(["thunderbolt"], enemy_melee=["plain9"])
    _, hit = play(table, "play thunderbolt target enemy melee 1")
    assert (hit.unit, hit.amount, hit.strength, hit.by) == (1, 6, 3, "thunderbolt")
    assert table.view(None)["scores"] == [0, 3]


def test_a_unit_brought_to_zero_goes_to_its_owners_graveyard():
    table = duel(["thunderbolt"], enemy_melee=["plain2"])
    events = play(table, "play thunderbolt target enemy melee 1")
    assert kinds(events) == ["SpellCast", "Damaged", "Died"]
    assert events[1].amount == 2
    assert table.view(None)["graveyards"] == [["thunderbolt"], ["plain2"]]


def test_a_shield_stops_one_blow_however_great():
    table = duel(["thunderbolt"] * 2, enemy_melee=[unit("plain7", shield=True)])
    assert kinds(play(table, "play thunderbolt target enemy melee 1"))[1:] == ["ShieldBroke"]
    assert row(table, 1) == [7]
    play(table, "pass")
    play(table, "play thunderbolt target enemy melee 1")
    assert row(table, 1) == [1]


def test_damage_that_counts_nothing_leaves_a_shield_whole():
    table = duel(["fire-volley"], enemy_melee=[unit("plain7", shield=True)])
    play(table, "play fire-volley target enemy melee 1")
    assert row(table, 1, key="shield") == [True]


def test_a_hero_is_passed_over_and_shelters_the_unit_beyond_it():
    table = duel(["rogue-wave"], enemy_melee=["plain5", "plain5", HERO, "plain5"])
    play(table, "play rogue-wave target enemy melee 2")
    assert row(table, 1) == [2, 2, 12, 5]


CHOOSERS = [
    ("thunderbolt", "enemy"),
    ("strong-brew", "ally"),
    ("herbalist ranged 1", "ally"),
    ("dark-bargain", "ally"),
    ("barrow-hound melee 1", "ally"),
    ("drover ranged 1", "enemy"),
    ("armourer ranged 1", "ally"),
    ("locksmith ranged 1", "enemy"),
]


@pytest.mark.parametrize(("card", "side"), CHOOSERS)
def test_no_effect_can_choose_a_hero(card, side):
    table = duel([card.split()[0]], melee=[HERO], enemy_melee=[HERO])
    assert refusal(table, f"play {card} target {side} melee 1") == "No effect touches a hero."


@pytest.mark.parametrize(
    "card",
    [
        *(card for card, _ in CHOOSERS),
        *("downfall", "second-burial", "fair-skies", "old-map", "tomb-glutton melee 1"),
        *("barkskin melee 1", "grey-wolf melee 1", "gravedigger melee 1", "pedlar melee 1"),
    ],
)
def test_an_effect_with_only_heroes_and_an_empty_deck_to_work_on_does_nothing(card):
    table = duel([card.split()[0]], melee=[HERO], enemy_melee=[HERO], graveyards=[[HERO], []])
    assert kinds(play(table, f"play {card}")) in (["SpellCast"], ["UnitPlayed"])
    assert table.waiting_for() == [1]


def test_a_boost_reaches_only_the_neighbours():
    table = duel(["quartermaster"], melee=["plain1"] * 4, ranged=["plain1"])
    play(table, "play quartermaster melee 3")
    assert row(table) == [1, 3, 4, 3, 1]
    assert row(table, 0, "ranged") == [1]


def test_neighbours_do_not_wrap_round_the_end_of_a_row():
    table = duel(["quartermaster"], melee=["plain1"] * 3)
    play(table, "play quartermaster melee 1")
    assert row(table) == [4, 3, 1, 1]


@pytest.mark.parametrize(
    ("card", "position", "strength"),
    [
        ("centurion", {"melee": ["plain1", HERO], "ranged": ["plain1"]}, 4 + 2),
        ("reef-shark", {"enemy_melee": [unit("plain5", 4), "plain5"]}, 5 + 2),
        ("reef-shark", {"enemy_melee": [unit("plain5", 4)] * 5}, 5 + 6),
        ("moss-giant", {"ranged": [unit("plain1", 2), "plain1"]}, 4 + 1),
        ("veteran", {"ranged": [unit("plain1", shield=True), "plain1"]}, 5 + 1),
        ("bone-collector", {"graveyards": [["plain1", "downfall", HERO], ["plain1"]]}, 3 + 2),
    ],
)
def test_an_amount_counts_what_the_card_says_up_to_its_cap(card, position, strength):
    table = duel([card], **position)
    play(table, f"play {card} melee 1")
    assert row(table)[0] == strength


def test_healing_stops_at_base_strength_and_keeps_a_boost():
    table = duel(["sister-solace"], melee=[unit("plain6", 1), unit("plain6", 9)])
    play(table, "play sister-solace ranged 1")
    assert row(table) == [6, 9]


def test_destroy_takes_the_first_strongest_through_its_shield():
    shielded = unit("plain9", shield=True)
    table = duel(["downfall"], enemy_melee=[HERO, shielded], enemy_ranged=["plain9"])
    play(table, "play downfall")
    assert (row(table, 1), row(table, 1, "ranged")) == ([12], [9])


def test_destroying_the_strongest_of_any_side_can_hit_an_ally():
    table = duel(["ember-drake"], melee=["plain9"], enemy_melee=["plain8"])
    play(table, "play ember-drake ranged 1")
    assert (row(table), row(table, 1)) == ([], [8])


def test_a_sacrifice_passes_on_the_strength_that_the_unit_had():
    table = duel(["crypt-spider"], melee=[unit("plain2", 7, shield=True), "plain3", "plain1"])
    play(table, "play crypt-spider melee 2")
    assert row(table) == [5 + 7 + 3, 1]


def test_a_moved_unit_keeps_its_id_and_joins_the_right_end():
    table = duel(["drover"], enemy_melee=["plain4"], enemy_ranged=["plain2"])
    _, moved = play(table, "play drover melee 1 target enemy melee 1")
    assert (moved.unit, moved.row, moved.place) == (1, "ranged", 2)
    assert row(table, 1, "ranged", "id") == [2, 1]


def test_no_unit_moves_to_a_full_row_and_the_cards_next_effect_still_finds_it():
    table = duel(["grappler"], enemy_melee=["plain4"], enemy_ranged=NINE)
    play(table, "play grappler melee 1 target enemy melee 1")
    assert row(table, 1) == [2]


def test_the_cards_next_effect_follows_a_moved_unit():
    table = duel(["grappler"], enemy_melee=["plain4", "plain7"])
    play(table, "play grappler melee 1 target enemy melee 1")
    assert (row(table, 1), row(table, 1, "ranged")) == ([7], [2])


def test_shields_do_not_stack():
    table = duel(["barkskin"], melee=[unit("plain1", shield=True), "plain1"])
    assert kinds(play(table, "play barkskin melee 2")) == ["UnitPlayed", "Shielded"]
    assert row(table, key="shield") == [True, False, True]


def test_a_lock_passes_a_shield_and_stops_a_turn_end_ability():
    table = duel(["locksmith"], enemy_melee=[unit("bear-cub", 3, shield=True)])
    play(table, "play locksmith melee 1 target enemy melee 1")
    play(table, "pass")
    assert (row(table, 1), row(table, 1, key="shield")) == ([3], [True])


def test_a_draw_takes_the_top_card():
    table = duel(["pedlar"], decks=[["plain7", "plain8"], ["plain9"]])
    play(table, "play pedlar melee 1")
    assert table.view(0)["hand"] == ["plain1", "plain7"]
    assert table.view(1)["hand"] == ["plain1", "plain1", "plain9"]


def test_a_card_drawn_into_a_full_hand_goes_to_the_graveyard():
    table = duel(hands=[["pedlar", "plain1"], ["plain1"] * 10], decks=[[], ["plain9"]])
    assert kinds(play(table, "play pedlar melee 1")) == ["UnitPlayed", "Overdrew"]
    assert table.view(None)["graveyards"] == [[], ["plain9"]]
    assert table.view(None)["hand_sizes"] == [1, 10]


def test_a_scout_holds_the_turn_until_a_card_is_chosen():
    table = duel(["lookout"], melee=[unit("bear-cub", 3)], deck=["plain7", "plain8", "plain9"])
    play(table, "play lookout ranged 1")
    assert table.legal_moves(0) == ["choose plain7", "choose plain8"]
    assert row(table) == [3]
    play(table, "choose plain8")
    assert table.view(0)["hand"] == ["plain1", "plain8"]
    assert table.view(0)["deck"] == ["plain7", "plain9"]
    assert (row(table), table.waiting_for()) == ([4], [1])


def test_a_scout_played_as_the_last_card_does_not_force_a_pass():
    table = duel(hands=[["old-map"], ["plain1"]], deck=["plain7"])
    play(table, "play old-map")
    play(table, "choose plain7")
    assert table.view(None)["passed"] == [False, False]


def test_summoned_units_arrive_to_the_right_of_their_summoner():
    table = duel(["bosun"], melee=["plain1", "plain7"])
    play(table, "play bosun melee 2")
    assert row(table, key="card") == ["plain1", "bosun", "deckhand", "deckhand", "plain7"]


def test_summoning_stops_at_a_full_row():
    table = duel(["bosun"], melee=NINE[:7])
    play(table, "play bosun melee 8")
    assert row(table, key="card")[7:] == ["bosun", "deckhand"]
    assert row(table, 0, "ranged") == []


def test_a_unit_summoned_from_the_deck_does_not_deploy():
    table = duel(["grey-wolf"], deck=["plain1", "grey-wolf", "grey-wolf"])
    play(table, "play grey-wolf melee 1")
    assert row(table, key="card") == ["grey-wolf"] * 2
    assert table.view(0)["deck"] == ["grey-wolf", "plain1"]


def test_a_unit_with_no_room_to_be_summoned_stays_in_the_deck():
    table = duel(["grey-wolf"], melee=NINE[:8], deck=["grey-wolf"])
    play(table, "play grey-wolf melee 1")
    assert table.view(0)["deck"] == ["grey-wolf"]


def test_a_spell_summons_to_the_chosen_row():
    table = duel(["levy"], ranged=["plain7"])
    play(table, "play levy target ally ranged")
    assert row(table, 0, "ranged") == [7, 2, 2, 2, 2]


def test_only_small_enough_units_of_ones_own_graveyard_can_be_revived():
    table = duel(["gravedigger"], graveyards=[["bosun", "plain5", HERO, "levy"], ["plain2"]])
    assert table.legal_moves(0)[0] == "play gravedigger melee 1 target graveyard bosun"
    assert sum(move.startswith("play gravedigger melee") for move in table.legal_moves(0)) == 1
    play(table, "play gravedigger melee 1 target graveyard bosun")
    assert row(table, key="card") == ["gravedigger", "bosun"]
    assert table.view(0)["graveyards"][0] == ["plain5", HERO, "levy"]


def test_a_spell_revives_to_the_shorter_row():
    table = duel(["second-burial"], melee=["plain1"], graveyards=[["plain9"], []])
    play(table, "play second-burial target graveyard plain9")
    assert row(table, 0, "ranged") == [9]


def test_a_unit_with_no_room_to_be_revived_stays_in_the_graveyard():
    table = duel(["gravedigger"], melee=NINE[:8], graveyards=[["plain2"], []])
    play(table, "play gravedigger melee 1 target graveyard plain2")
    assert table.view(0)["graveyards"][0] == ["plain2"]


@pytest.mark.parametrize(
    ("weather", "before", "after"),
    [
        ("hail", ["plain5", "plain3", "plain3"], [5, 1, 3]),
        ("blight", [HERO, "plain5", "plain3"], [12, 3, 3]),
        ("sunshine", ["plain5", "plain3"], [5, 5]),
        ("squall", ["plain5", "plain5", "plain5"], [4, 5, 4]),
        ("squall", ["plain5"], [4]),
        ("squall", [HERO, "plain5", unit("plain5", shield=True)], [12, 5, 5]),
        ("hail", [], []),
    ],
)
def test_weather_acts_at_the_end_of_its_rows_owners_turn(weather, before, after):
    sky = [{"melee": weather}, {"melee": weather}]
    table = duel(melee=before, enemy_melee=["plain9"], weather=sky)
    play(table, "play plain1 ranged 1")
    assert (row(table), row(table, 1)) == (after, [9])


def test_new_weather_replaces_the_old_on_the_facing_row():
    table = duel(["storm-caller"], weather=[{}, {"ranged": "sunshine"}])
    play(table, "play storm-caller ranged 1")
    assert table.view(None)["weather"][1] == {"melee": None, "ranged": "squall"}


def test_weather_can_be_cleared_before_it_strikes():
    table = duel(["fair-skies"], melee=["plain1"], weather=[{"melee": "hail"}, {"melee": "hail"}])
    play(table, "play fair-skies")
    assert row(table) == [2]
    assert [sky["melee"] for sky in table.view(None)["weather"]] == [None, "hail"]
