import pytest

from lobby.notifications import notices
from lobby.notifications.models import Kind
from lobby.tables.lists import count_turns
from tests import cast

POSITION = {"hands": [{"wool": 3}, {"ore": 1}, {"grain": 1}], "dice": [12]}
NOTICE = "An offer waits for your answer in Siedler of Catan with Ada and {}."


def told(player, kind=Kind.OFFER):
    return [notice.text for notice in notices.of(player).filter(kind=kind)]


@pytest.fixture
def offer(ada, ben, cy, wait):
    def offer(pace="turn"):
        match = cast.match(ada, ben, cy, game="catan", position=POSITION, pace=pace)
        cast.move(match, ada, "roll")
        cast.move(match, ada, "offer 1 wool for 1 ore")
        wait(minutes=1)
        return match

    return offer


def test_an_offer_reaches_all_who_may_answer_whatever_they_hold(offer, ada, ben, cy):
    offer()
    assert (told(ada), told(ben), told(cy)) == ([], [NOTICE.format("Cy")], [NOTICE.format("Ben")])
    assert (count_turns(ben), count_turns(cy)) == (1, 1)
    assert told(ben, Kind.YOUR_TURN) == []
    assert "An offer waits for your answer" in cast.client_of(cy).get("/").text


def test_it_goes_with_an_answer_or_when_it_closes_and_its_maker_hears(offer, ada, ben, cy, wait):
    match = offer()
    cast.move(match, ben, "accept 1")
    assert (told(ben), count_turns(ben), count_turns(cy)) == ([], 0, 1)
    wait(minutes=1)
    assert told(ada, Kind.YOUR_TURN) == [
        "Your offer has an answer in Siedler of Catan with Ben and Cy."
    ]
    cast.move(match, ada, "withdraw")
    assert (told(cy), count_turns(cy)) == ([], 0)


def test_a_live_offer_lights_the_badge_and_sends_nothing(offer, ben):
    offer("live")
    assert (told(ben), count_turns(ben)) == ([], 1)
