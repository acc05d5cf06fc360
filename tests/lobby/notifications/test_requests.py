from lobby.access import blocks
from lobby.matches import consent, giving_up, handover, states
from lobby.notifications import notices
from tests import cast

DAY = 86400


def told(player, kind):
    return [notice.text for notice in notices.of(player).filter(kind=kind)]


def test_those_asked_are_told_until_they_answer(ada, ben, cy):
    match = cast.match(ada, ben, cy)
    giving_up.ask_to_call_off(match, ada)
    request = states.load(match).proposal.id
    consent.answer(match, cy, request, agrees=True)
    assert told(ada, "request") == told(cy, "request") == []
    assert told(ben, "request") == [
        "Ada asks in Whot with Ada and Cy: Call the match off, with no result?"
    ]

    consent.answer(match, ben, request, agrees=False)
    assert told(ben, "request") == []
    assert told(ada, "request") == ["Ben declined your request in Whot with Ben and Cy."]


def test_a_silent_player_is_warned_by_a_notice_that_a_move_takes_back(ada, ben, wait):
    match = cast.match(ada, ben, pace="untimed")
    wait(seconds=5 * DAY + 1)
    [warning] = told(ada, "time-is-short")
    assert "let a bot play for you" in warning
    for who in (ada, ben):
        cast.move(match, who, "market")
    assert told(ada, "time-is-short") == []


def test_a_seat_is_offered_by_notice_unless_there_is_a_block(ada, ben, cy):
    match = cast.match(ada, ben, rated=False)
    handover.offer(match, ada, cy)
    assert told(cy, "invitation") == ["Ada offers you their seat in Whot with Ben."]
    blocks.block(cy, ada)
    handover.offer(match, ada, cy)
    assert told(cy, "invitation") == []
