import pytest

from games.whot.cards import Card
from tests.cast import MARKET
from tests.lobby.boards.shedding import Showing


def whot(*hands, top="circle 7", **details):
    return Showing("whot", list(hands), top=top, draw=MARKET, **details)


@pytest.mark.parametrize(
    ("hand", "options", "sentence"),
    [
        (["star 2"], {}, "Pick two, or defend with a 2."),
        (["star 3"], {}, "Pick two from the market."),
        (["star 2"], {"defend": False}, "Pick two from the market."),
        (["whot"], {"whot_defends": True}, "Pick two, or defend with a 2 or a Whot."),
    ],
)
def test_a_pick_is_asked_for_with_the_defences_that_the_table_allows(hand, options, sentence):
    shown = whot(["circle 2", "star 1"], hand, options=options).play("circle 2")
    assert shown.sentence(1) == sentence
    assert shown.region("stock", 1).offer.action == "Pick two"


def test_the_prompt_names_what_may_be_laid():
    assert whot(["star 7"], ["star 1"]).sentence() == "Your turn. Play a circle, a 7 or a Whot."
    stuck = whot(["star 3"], ["star 1"])
    assert stuck.sentence() == "You need a circle, a 7 or a Whot. Go to market."
    holding = whot(["circle 1", "circle 3"], ["star 1"]).play("circle 1")
    assert holding.sentence() == "Hold on! Play a circle or a Whot."


def test_everyone_sees_the_shape_asked_for():
    shown = whot(["whot", "star 1"], ["star 3"]).play("whot star")
    assert shown.sentence(1) == "Your turn. Play a star or a Whot."
    assert shown.sentence(None) == "Waiting for Ben to play a star."
    assert shown.region("pile", None).named == "star"
    assert [sign.words for sign in shown.region("signs", None).shown] == ["Star", "asked for"]


def test_stacked_picks_show_all_that_is_owed():
    shown = whot(["circle 2", "star 1"], ["star 2", "star 3"], options={"stack": True})
    shown.play("circle 2", "star 2")
    assert "4 to pick" in shown.html(1)
    assert shown.sentence(1) == "Waiting for Ada to pick four or defend."


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("circle 1", "Hold on!"),
        ("circle 8", "Suspension!"),
        ("circle 14", "General market!"),
        ("circle 14 last", "Last card! General market!"),
    ],
)
def test_a_call_shows_until_the_next_move(move, words):
    hand = [move.removesuffix(" last"), "star 3"]
    shown = whot(hand, ["star 4"], options={"last_card": move.endswith("last")}).play(move)
    assert (shown.region("middle", 1).call.caller, shown.region("middle", 1).call.words) == (
        "Ada",
        words,
    )
    assert shown.play("market").region("middle", 1).call is None


def test_only_the_drawer_is_shown_which_card_is_new():
    shown = whot(["star 3"], ["star 4"]).play("market")
    assert [held.face.name for held in shown.held(0) if held.drawn_at] == ["Cross 3"]
    assert "Drew 1" in shown.html(1)
    assert "cross" not in shown.html(1).lower()


def test_the_announcement_is_offered_only_on_going_down_to_one_card():
    hands = ["circle 3", "star 3"], ["star 4", "star 1"]
    announcing = whot(*hands, options={"last_card": True})
    assert "announced" in announcing.regions(0)
    assert "announced" not in announcing.regions(1)
    assert "announced" not in whot(*hands).regions(0)


def test_the_ending_lists_hand_totals():
    shown = whot(["circle 3"], ["star 7", "whot"])
    assert shown.table.game.final_scores(shown.table.typed_view(0)) == ("Cards left", [1, 2])
    shown.play("circle 3")
    assert shown.table.game.final_scores(shown.table.typed_view(0)) == ("Hand total", [0, 34])
    assert shown.region("middle", 1).call.words == "Check up!"


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("play circle 5", "Play the circle 5"),
        ("play whot star", "Play a Whot and ask for a star"),
        ("play whot star last", "Play a Whot, ask for a star and call “Last card!”"),
        ("market", "Go to market"),
    ],
)
def test_a_move_is_described_as_advice(move, advice):
    assert whot(["whot"], ["star 1"]).advice(move) == advice


@pytest.mark.parametrize("options", [{}, {"rules": "original"}, {"whot_defends": True}])
def test_the_lit_buttons_are_the_legal_moves_all_through_a_game(options):
    shown = Showing("whot", players=3, options=options)
    for seat in shown.turns():
        assert shown.offered(seat) == set(shown.table.legal_moves(seat))
        assert shown.offered((seat + 1) % 3) == set()


def test_every_card_is_drawn_at_the_table_and_in_the_rules(client):
    shown = whot(list(map(str, Card)), ["star 1"])
    assert shown.undrawn(shown.html()) == set()
    assert shown.undrawn(client.get("/games/whot/rules/").text) == set()
