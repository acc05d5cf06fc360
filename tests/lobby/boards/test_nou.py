import pytest

from games.nou.cards import DECK
from lobby.boards import drawing
from tests.lobby.boards.shedding import Showing


def nou(*hands, top="7h", draw=("2s", "3s", "4s", "5s"), **details):
    return Showing("nou", list(hands), top=top, draw=list(draw), **details)


def test_the_prompt_and_the_mount_follow_the_takes_that_are_left():
    shown = nou(["3h"], ["9c"])
    assert shown.sentence() == "Your turn. Play a heart, a 7, a B or a C."
    assert shown.region("stock").offer.remark == "2 takes left"
    assert shown.region("stock", 1).offer.remark == ""
    assert shown.play("take").region("stock").offer.remark == "1 take left"
    assert shown.play("take").region("stock").offer.remark == "No takes left"
    assert shown.sentence() == "Now you must play a heart, a 7, a B or a C."
    assert not shown.region("stock").is_lit


def test_a_player_with_no_card_to_lay_is_told_to_take_or_to_pass():
    assert nou(["3c"], ["9c"]).sentence() == "You need a heart, a 7, a B or a C. Take a card."
    stuck = nou(["3c"], ["9c"], draw=[])
    assert stuck.sentence() == "You have nothing to play and nothing to take. Pass."
    assert stuck.offered(0) == {"pass"}


@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        (["Js", "B"], "Attacked! Accept 2 cards, or answer with a jack or a B."),
        (["Qs"], "Attacked! Accept 2 cards, as you have no answer."),
    ],
)
def test_an_attack_is_shown_with_its_size_and_the_answers_held(hand, sentence):
    shown = nou(["Jh", "2c"], hand).play("Jh")
    assert shown.sentence(1) == sentence
    assert shown.region("stock", 1).offer.action == "Accept 2"
    assert shown.sentence(None) == "Waiting for Ben to answer or accept 2 cards."
    assert "+2 cards" in shown.html(None)


def test_the_suit_that_a_c_named_is_in_force():
    shown = nou(["C", "2c"], ["9c"]).play("Cc")
    assert shown.region("pile", 1).named == "c"
    assert shown.sentence(1) == "Your turn. Play a club, a B or a C."


def test_a_queen_turns_the_arrows_round():
    shown = nou(["Qh", "2c"], ["9c"], ["9d"])
    assert "Play goes clockwise" in shown.html()
    assert "Play goes anticlockwise" in shown.play("Qh").html()


def test_each_seat_shows_what_it_did_since_the_viewer_moved():
    shown = nou(["2h", "2c"], ["Kh", "9c"], ["9d"], ["8d"]).play("2h", "Kh", "take")
    pile = shown.region("pile")
    notes = [shown.region(f"place-{seat}").trail.note for seat in (1, 2, 3)]
    assert notes == ["Played K", "Skipped", "Took 1"]
    assert (pile.laid_at, pile.laid_by) == (2, 1)


@pytest.mark.parametrize("players", range(2, 11))
def test_the_others_sit_clockwise_from_the_viewer(players):
    shown = Showing("nou", players=players)
    for viewer, expected in (1, [*range(2, players), 0]), (None, [*range(players)]):
        sides = shown.region("shedding", viewer).sides
        assert [key for _, side in sides for key in side] == [f"place-{it}" for it in expected]


def test_a_seat_shows_its_turn_its_last_card_or_that_it_left():
    shown = nou(["2h", "2c"], ["9c"], ["9d", "8d"]).leave(2)
    states = [shown.region(f"place-{seat}", None).state for seat in range(3)]
    assert states == ["turn", "", "left"]
    assert shown.html(None).count("Last card!") == 1


def test_a_spectator_has_no_hand_and_no_buttons():
    assert "<button" not in nou(["2h"], ["9c"]).html(None)


def test_equal_cards_share_a_place_only_in_a_hand_too_long_to_lay_out():
    assert len({held.id for held in nou(["2h", "2h"], ["9c"]).held()}) == 2
    hand = nou(list(map(str, DECK * 2)), ["9c"]).held()
    assert [held.copies for held in hand] == [2] * 54


def test_a_replay_strip_names_each_card_and_has_no_buttons_or_ids():
    strip = drawing.hand(nou(["Qh", "B"], ["9c"]).sight())
    assert "Queen of hearts" in strip
    assert "B card" in strip
    assert "<button" not in strip
    assert " id=" not in strip


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("play 7h", "Play the 7 of hearts"),
        ("play B s", "Play a B and name spades"),
        ("take", "Take a card"),
        ("accept", "Accept the attack of 2 cards"),
        ("pass", "Pass"),
    ],
)
def test_a_move_is_described_as_advice(move, advice):
    assert nou(["Jh", "2c"], ["9c"]).play("Jh").advice(move) == advice


@pytest.mark.parametrize("players", [2, 7])
def test_the_lit_buttons_are_the_legal_moves_all_through_a_game(players):
    shown = Showing("nou", players=players)
    for seat in shown.turns():
        assert shown.offered(seat) == set(shown.table.legal_moves(seat))
        assert shown.offered((seat + 1) % players) == set()


def test_every_card_is_drawn_at_the_table_and_in_the_rules(client):
    shown = nou(list(map(str, DECK)), ["9c"])
    assert shown.undrawn(shown.html()) == set()
    assert shown.undrawn(client.get("/games/nou/rules/").text) == set()
