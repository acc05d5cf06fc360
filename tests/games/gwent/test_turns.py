"""Mulligans, turns, rounds and what each seat sees of them."""

import json

import msgspec
import pytest

import games
from games.core.events import Names, seen_by
from tests.games.gwent.duel import duel, kinds, play, refusal, row, unit


def second_round(hand, deck):
    table = duel(hands=[hand, ["plain1"]], decks=[deck, []])
    play(table, "pass")
    play(table, "pass")
    return table


def test_a_match_opens_with_ten_cards_and_both_players_in_the_mulligan():
    table = games.start("gwent", 2, seed=1)
    view = table.view(0)
    assert (view["phase"], view["turn"], table.waiting_for()) == ("mulligan", None, [0, 1])
    assert (view["hand_sizes"], view["deck_sizes"]) == ([10, 10], [15, 15])


def test_a_card_put_back_does_not_come_straight_back():
    table = second_round(["plain9"], ["plain1"] * 3 + ["plain2", "plain3", "plain4", "plain5"])
    for card in ("plain9", "plain2", "plain3"):
        table.play(0, f"mulligan {card}")
    assert table.view(0)["hand"] == ["plain4", "plain1", "plain1", "plain1"]
    assert table.view(0)["deck"] == ["plain2", "plain3", "plain5", "plain9"]
    assert table.view(0)["phase"] == "play"


def test_a_card_put_back_is_not_in_the_deck_until_the_player_is_done():
    table = second_round(["plain9"], ["plain1"] * 7)
    table.play(0, "mulligan plain9")
    assert table.view(None)["deck_sizes"] == [3, 0]
    table.play(0, "keep")
    assert table.view(None)["deck_sizes"] == [4, 0]


def test_the_mulligan_is_over_when_the_deck_runs_out():
    table = second_round(["plain9"], ["plain1"] * 3 + ["plain2"])
    assert table.view(0)["mulligans"] == [3, 0]
    table.play(0, "mulligan plain9")
    assert (table.view(0)["mulligans"], table.view(0)["deck"]) == ([0, 0], ["plain9"])


def test_a_player_with_nothing_left_passes_unasked():
    table = duel(hands=[["plain3"], ["plain1"] * 3])
    play(table, "play plain3 melee 1")
    assert play(table, "play plain1 melee 1")[-1].forced
    assert (table.view(None)["passed"], table.waiting_for()) == ([True, False], [1])


def test_an_unused_leader_keeps_a_player_in_the_round():
    table = duel(hands=[[], ["plain1"]], leaders=["the-antler-king", None])
    assert table.legal_moves(0) == ["leader", "pass"]


def test_a_leader_takes_a_turn_and_is_used_once_a_match():
    table = duel(melee=["plain4"], leaders=["the-antler-king", None])
    play(table, "leader")
    assert (row(table), table.waiting_for()) == ([5], [1])
    play(table, "pass")
    play(table, "pass")
    assert (table.view(0)["round"], table.view(0)["leaders_used"]) == (2, [True, False])
    assert "leader" not in table.legal_moves(0)


def test_two_empty_hands_play_the_match_out_at_once():
    table = duel(hands=[["plain3"], []])
    assert kinds(play(table, "play plain3 melee 1"))[-2:] == ["RoundEnded", "MatchEnded"]
    assert table.result == [1, 2]


def test_a_win_each_and_a_tie_draw_the_match():
    table = duel(hands=[["plain3", "plain1"], ["plain3", "plain1"]])
    for move in ("play plain3 melee 1", "pass", "pass", "pass", "play plain3 melee 1", "pass"):
        play(table, move)
    play(table, "pass")
    play(table, "pass")
    assert table.result == [1, 1]
    assert [each["winner"] for each in table.view(None)["rounds"]] == [0, 1, None]


def test_a_rounds_outcome_holds_the_rows_as_they_stood():
    table = duel(melee=[unit("plain4", 6)], enemy_ranged=["plain5"])
    play(table, "pass")
    outcome = play(table, "pass")[1]
    play(table, "play plain1 melee 1")
    assert (outcome.scores, outcome.winner, outcome.crowns) == ([6, 5], 0, [1, 0])
    assert [(u.id, u.strength, u.base) for u in outcome.rows[0]["melee"]] == [(1, 6, 4)]
    assert outcome.sentence(Names(["Ada", "Bo"], 1)) == "Ada won round 1, 6 to 5."


def test_events_read_as_plain_sentences():
    table = duel(["rogue-wave"], enemy_melee=["pikeman", unit("sellsword", shield=True), "recruit"])
    events = play(table, "play rogue-wave target enemy melee 2")
    assert [event.sentence(Names(["Ada", "Bo"], 1)) for event in events] == [
        "Ada cast Rogue Wave.",
        "Rogue Wave damaged your Pikeman by 3.",
        "Rogue Wave broke the shield of your Sellsword.",
        "Rogue Wave damaged your Recruit by 2.",
        "Rogue Wave destroyed your Recruit.",
    ]


@pytest.mark.parametrize("reader", [1, None])
def test_draws_swaps_and_scouted_cards_reach_only_their_owner(reader):
    table = duel(hands=[["old-map"], ["plain1"]], decks=[["hermit"] * 9, []])
    script = ["play old-map", "choose hermit", "pass", "pass", "mulligan hermit", "keep"]
    for move in script:
        events = play(table, move)
        shown = json.dumps([table.view(reader), msgspec.to_builtins(seen_by(events, reader))])
        assert "hermit" not in shown
        assert "hermit" in json.dumps(table.view(0))


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hands": [["plain16"], []]}, "unknown card 'plain16' in a hand"),
        ({"hands": [["plain1"] * 11, []]}, "length <= 10"),
        ({"hands": [["skeleton"], []]}, "token skeleton in a hand"),
        ({"hands": [[]]}, "length 2"),
        ({"leaders": ["hermit", None]}, "unit hermit in the leaders"),
        ({"melee": ["levy"]}, "spell levy in a row"),
        ({"weather": [{"melee": "snow"}, {}]}, "unknown weather 'snow'"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(games.SetupError, match=cause):
        duel(**position)


def test_a_position_may_call_cards_by_name_and_leave_keys_null():
    table = duel(["Old Map"], leaders=["The Antler King", None], decks=None)
    view = table.view(0)
    assert (view["hand"][0], view["leaders"]) == ("old-map", ["the-antler-king", None])
    assert view["deck_sizes"] == [0, 0]


def test_a_swap_gives_the_new_card_the_place_of_the_copy_that_was_named():
    hands, decks = [["plain5", "plain5"], ["plain1"]], [["plain2"] * 3 + ["plain9"], []]
    table = games.start("gwent", 2, seed=1, position={"hands": hands, "decks": decks})
    play(table, "pass")
    play(table, "pass")
    assert refusal(table, "mulligan plain5 copy 3") == "Your hand has no copy 3 of Plain 5."
    table.play(0, "mulligan Plain5 copy 2")
    assert table.view(0)["hand"][:2] == ["plain5", "plain9"]
    assert games.replay(table.record()).dump() == table.dump()
