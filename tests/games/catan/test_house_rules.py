"""The discard limit, the deck of dice, and offers to some seats or for any card."""

import pytest

import games
from games.catan import GAME
from games.core.chance import Chance
from games.core.events import Reveals
from tests.games.catan.tables import after_roll, before_roll, hand, play, refusal, seen, told


@pytest.mark.parametrize(("limit", "owed"), [(5, [0, 3, 4, 5]), (9, [0, 0, 0, 5]), (15, [0] * 4)])
def test_a_7_costs_those_over_the_discard_limit(limit, owed):
    hands = [{"ore": 5}, {"wool": 6}, {"grain": 9}, {"brick": 10}]
    table = after_roll(4, {"discard_limit": limit}, hands=hands, dice=[7])
    assert seen(table, "discards_owed") == owed
    simple = after_roll(4, {"discard_limit": limit, "rules": "simple"}, hands=hands, dice=[7])
    assert seen(simple, "hand_sizes") == [
        n - lost for n, lost in zip((5, 6, 9, 10), owed, strict=True)
    ]


def test_the_deck_of_dice_gives_31_different_rolls_and_is_then_shuffled_anew():
    table = before_roll(options={"dice_deck": True, "rules": "simple"}, dice=[])
    census, rolls = GAME.census(table.state), []
    for count in range(62):
        assert seen(table, "dice_drawn") == rolls[count // 31 * 31 :]
        (played,) = table.play(count % 2, "roll")
        assert played.reveals is Reveals.ROLL
        is_shuffled = "The deck of dice was shuffled anew." in told(played.events)
        assert is_shuffled == (count % 31 == 30)
        rolls.append(seen(table, "dice"))
        play(table, count % 2, "end")
        assert GAME.census(table.state) == census
    assert len({*map(tuple, rolls[:31])}) == len({*map(tuple, rolls[31:])}) == 31
    assert rolls[:31] != rolls[31:]


def test_the_order_of_the_deck_of_dice_is_a_secret():
    table = before_roll(options={"dice_deck": True})
    view, order = table.view(0), table.state.dice_deck.copy()
    GAME.scramble(table.state, 0, Chance.from_seed(1))
    assert table.state.dice_deck != order
    assert table.view(0) == view


@pytest.fixture
def table():
    return after_roll(4, hands=[{"wool": 3}, {"ore": 1}, {"ore": 2, "brick": 1}, {}])


def test_an_offer_to_some_seats_is_seen_by_all_and_answered_by_those(table):
    (played,) = table.play(0, "offer 2 wool for ore to 3, 2 and 2 to 3")
    assert played.move == "offer 2 wool for 1 ore to 2 3"
    assert told(played.events, reader=1) == ["Ada offered Cy and Di 2 wool for 1 ore."]
    assert table.view(1)["offer"]["to"] == [2, 3]
    assert (table.waiting_for(), table.must_act(), table.offered_to()) == ([0, 2, 3], [0], [2, 3])
    assert "not your turn" in refusal(table, 1, "accept 1")
    play(table, 2, "decline 1", "retract 1", "accept 1")
    table.forfeit(3)
    assert (table.waiting_for(), table.retractions(1)) == ([0], [])
    assert games.restore(table.dump()).dump() == table.dump()
    play(table, 0, "confirm 1 with 2")
    assert hand(table, 0) == {"wool": 1, "ore": 1}


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (0, "offer wool for ore to 0", "Seat 0 is not one of your opponents"),
        (0, "offer wool for ore to 3", "Seat 3 is not one of your opponents"),
        (0, "offer wool for ore to 9", "Seat 9 is not one of your opponents"),
        (0, "offer wool for ore to Ben", "for 1 ore to 2"),
        (0, "offer wool for ore to", "for 1 ore to 2"),
        (0, "offer any for any", "Only one side"),
        (0, "offer 4 wool for any", "you have 3"),
    ],
)
def test_an_offer_that_cannot_be_made_says_why(table, seat, text, why):
    table.forfeit(3)
    assert why in refusal(table, seat, text)


def test_an_empty_hand_cannot_offer_any_card():
    assert "no card to give" in refusal(after_roll(), 0, "offer any for 1 ore")


def test_an_offer_for_any_card_is_countered_and_never_accepted(table):
    assert told(play(table, 0, "offer 2 wool for any")) == ["Ada offered 2 wool for any card."]
    assert table.legal_moves(1) == ["counter 1 1 ore for 2 wool", "decline 1"]
    forced = [GAME.forced_move(table.typed_view(it), table.legal_moves(it)) for it in (1, 3)]
    assert forced == [None, "decline 1"]
    assert "cannot be accepted" in refusal(table, 1, "accept 1")
    assert "both sides" in refusal(table, 1, "counter 1 any for 2 wool")
    play(table, 2, "counter 1 2 ore for 3 wool")
    play(table, 0, "confirm 1 with 2")
    assert hand(table, 0) == {"ore": 2}


def test_the_counters_to_an_offer_of_any_card_do_not_show_the_makers_hand(table):
    play(table, 0, "offer any for 1 ore")
    kinds = ("brick", "lumber", "wool", "grain")
    assert table.legal_moves(1)[:-1] == [f"counter 1 1 ore for 1 {kind}" for kind in kinds]
    play(table, 1, "counter 1 1 ore for 1 brick")
    assert table.legal_moves(0) == ["withdraw"]


def test_german_has_words_for_any_and_to(table):
    with games.language("de"):
        (played,) = table.play(0, "biete 2 Wolle gegen irgendwas an 1 und 2")
        sentences = told(played.events, reader=1)
    assert played.move == "offer 2 wool for any to 1 2"
    assert sentences == ["Ada hat dir und Cy 2 Wolle für eine beliebige Karte geboten."]


@pytest.mark.parametrize("level", ["casual", "strong"])
@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        ("1 ore for any to 1", "counter 1 1 wool for 1 ore"),
        ("any for 1 wool", "counter 1 1 wool for 1 ore"),
        ("any for 2 ore", "decline 1"),
    ],
)
def test_a_bot_counters_for_the_card_that_it_needs(level, offer, answer):
    hands = [{"ore": 1}, {"grain": 2, "ore": 2, "wool": 1}]
    table = after_roll(3, settlements=[[], ["6,6"]], hands=hands, dice=[12])
    play(table, 0, f"offer {offer}")
    assert games.bot("catan", level, 1).choose(table.view(1), table.legal_moves(1)) == answer
