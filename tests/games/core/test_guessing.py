from operator import attrgetter
from types import SimpleNamespace

import pytest

from games.core.shedding.guessing import HiddenHand, seats_in_turn
from games.nou.cards import Card

DECK = [Card(text) for text in ("2h", "3h", "2s", "3s", "B", "7c", "8c", "9c")]
HEARTS = frozenset(DECK[:2])


def hidden_hand(lacks):
    view = {"hand": ["7c"], "pile": ["8c"], "top": "9c", "hand_sizes": [1, 2], "lacks": [{}, lacks]}
    return HiddenHand(SimpleNamespace(**view), 1, DECK, attrgetter("suit"))


@pytest.mark.parametrize(("lacks", "chance"), [({}, 0.36), ({"h": 1}, 0.6), ({"h": 0}, 1)])
def test_only_cards_drawn_since_can_be_of_a_suit_that_was_lacked(lacks, chance):
    assert hidden_hand(lacks).chance_of_none(HEARTS) == pytest.approx(chance)


def test_cards_yet_to_be_drawn_can_be_anything_unseen():
    assert hidden_hand({"h": 0}).chance_of_none(HEARTS, drawn=2) == pytest.approx(0.36)


def test_a_player_who_could_not_follow_had_no_wild_card():
    assert hidden_hand({"h": 0}).chance_of_none(frozenset([Card("B")])) == 1


def test_rivals_come_in_the_direction_of_play_without_the_leavers():
    view = {"seat": 1, "hand_sizes": [3, 3, 3, 0], "out_of_play": [3]}
    assert seats_in_turn(SimpleNamespace(**view), direction=-1) == [0, 2]
