import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.matches import consent, deadlines, giving_up, more_time, pauses, rulings, states
from lobby.matches.models import Match, Seat
from lobby.matches.writing import changing
from lobby.profiles.reliability import reliability_of
from lobby.ratings.models import Rating
from lobby.refusals import Conflict, Forbidden, Invalid, Stale
from tests import cast

DAY = 86400


def answer(match, who, *, agrees=True):
    consent.answer(match, who, states.load(match).proposal.id, agrees=agrees)


def page(match, who):
    return cast.client_of(who).get(f"/matches/{match}/").text


def endings(match):
    return [(chair.outcome, chair.reason) for chair in states.load(match).chairs]


@pytest.fixture
def live(ada, ben):
    return cast.match(ada, ben, pace="live", turn_seconds=30)


@pytest.fixture
def paused(live, ada, ben):
    pauses.ask_for_pause(live, ada, 5)
    answer(live, ben)
    return live


def test_a_request_changes_the_revision_only_and_bots_are_not_asked(ada, ben, cy):
    match = cast.match(ada, ben, "casual", cy)
    before = states.load(match)
    giving_up.ask_to_call_off(match, ben)
    answer(match, ada)

    now = states.load(match)
    assert (now.version, now.revision) == (before.version, before.revision + 2)
    assert (now.proposal.seat, now.proposal.waiting_for) == (1, (3,))
    assert "Ben asks. Waiting for Cy." in page(match, ada)


def test_an_answer_never_applies_to_a_newer_request(live, ada, ben):
    pauses.ask_for_pause(live, ada, 5)
    seen = states.load(live).proposal.id
    giving_up.ask_to_call_off(live, ada)
    with pytest.raises(Stale):
        consent.answer(live, ben, seen, agrees=True)
    with pytest.raises(Conflict, match="Another request"):
        pauses.ask_for_pause(live, ben, 5)


def test_nagging_is_limited(live, ada, ben):
    for _ in range(3):
        giving_up.ask_to_call_off(live, ada)
        answer(live, ben, agrees=False)
    assert "Ben declined the request." in page(live, ada)
    with pytest.raises(Conflict, match="refused this 3 times"):
        giving_up.ask_to_call_off(live, ada)
    for _ in range(10):
        pauses.ask_for_pause(live, ben, 5)
        answer(live, ben, agrees=False)
    with pytest.raises(Conflict, match="withdrawn 10"):
        pauses.ask_for_pause(live, ben, 5)
    pauses.ask_for_pause(live, ada, 5)


def test_a_pause_ends_by_itself_and_costs_no_time(paused, ada, wait):
    kept = states.load(paused).chairs[0].time_left
    with pytest.raises(Conflict, match="paused"):
        cast.move(paused, ada, "market")
    pauses.ask_to_go_on(paused, ada)
    wait(seconds=299)
    assert states.load(paused).status == "paused"

    wait(seconds=2)
    now = states.load(paused)
    assert (now.status, now.proposal, now.chairs[0].timed_out) == ("playing", None, False)
    assert kept.total_seconds() == pytest.approx(90, abs=1)
    wait(seconds=80)
    assert states.load(paused).version == 0


def test_a_pause_ends_early_when_all_are_back(paused, ada, ben):
    for who in (ada, ben):
        cast.client_of(who).post(f"/matches/{paused}/go-on/")
    assert cast.move(paused, ada, "market").version == 1


def test_players_cannot_lift_the_staffs_pause(paused, ada, wait):
    pauses.ask_to_go_on(paused, ada)
    with changing(paused) as change:
        rulings.pause(change)
    wait(seconds=3600)
    assert (states.load(paused).status, states.load(paused).proposal) == ("paused", None)
    for ask in (pauses.ask_to_go_on, giving_up.ask_to_call_off):
        with pytest.raises(Conflict, match="staff"):
            ask(paused, ada)
    with pytest.raises(Conflict, match="staff"):
        pauses.ask_for_pause(paused, ada, 1)


def test_a_match_that_is_called_off_counts_for_nothing(paused, ada, ben, wait):
    giving_up.ask_to_call_off(paused, ada)
    answer(paused, ben)
    wait(seconds=600)

    assert endings(paused) == [("none", "called-off")] * 2
    assert (states.load(paused).status, reliability_of(ada)) == ("aborted", None)
    assert not Rating.objects.exists()
    assert "The players called it off" in page(paused, ben)


def test_more_time_is_one_turn_is_shown_and_is_bounded(live, ada, ben):
    before = states.load(live).chairs[0].deadline
    for _ in range(10):
        more_time.give(live, ben, 0)
    assert (states.load(live).chairs[0].deadline - before).total_seconds() == 300
    assert "Ben gave Ada more time: 30 seconds." in page(live, ada)
    with pytest.raises(Conflict, match="10 times"):
        more_time.give(live, ben, 0)
    with pytest.raises(Invalid):
        more_time.give(live, ben, 1)


def test_an_arranged_match_is_played_as_arranged(ada, ben):
    match = cast.match(ada, ben, pace="live", rated=False)
    Match.objects.update(is_arranged=True)
    more_time.give(match, ben, 0)
    before, client = states.load(match).revision, cast.client_of(ben)
    asked = {"pause": {"minutes": 5}, "pace": {"pace": "untimed"}, "more-time": {"seat": 0}}
    for what, form in {**asked, "call-off": {}, "hand-over": {}}.items():
        assert client.post(f"/matches/{match}/{what}/", form).status_code == 409
    assert states.load(match).revision == before


@pytest.fixture
def untimed(ada, ben):
    return cast.match(ada, ben, pace="untimed")


def fall_silent(wait):
    wait(seconds=5 * DAY + 1)
    wait(seconds=2 * DAY + 1)


def test_a_silent_player_is_warned_first_and_a_move_clears_that(untimed, ada, ben, wait):
    wait(seconds=5 * DAY + 1)
    assert "Move soon" in page(untimed, ada)
    with pytest.raises(Conflict):
        giving_up.let_a_bot_play(untimed, ben)
    wait(seconds=2 * DAY + 1)
    assert "You need wait no longer for Ada." in page(untimed, ben)
    with pytest.raises(Forbidden):
        giving_up.stop_waiting(untimed, ada)

    cast.move(untimed, ada, "market")
    with pytest.raises(Conflict):
        giving_up.stop_waiting(untimed, ben)
    fall_silent(wait)
    assert [chair.is_overdue for chair in states.load(untimed).chairs] == [False, True]


def test_the_silent_player_can_take_the_seat_back_from_the_bot(untimed, ada, ben, wait):
    fall_silent(wait)
    giving_up.let_a_bot_play(untimed, ben)
    wait(seconds=5)
    assert states.load(untimed).version > 0
    deadlines.take_back_seat(untimed, ada)
    assert states.load(untimed).chairs[0].has_person


def test_silence_is_no_way_out_of_a_loss(untimed, ben, wait):
    fall_silent(wait)
    giving_up.stop_waiting(untimed, ben)
    assert endings(untimed) == [("lost", "out-of-time"), ("won", "played")]


def test_several_who_wait_end_it_together_and_only_the_silent_one_is_marked(ada, ben, cy, wait):
    match = cast.match(ada, ben, cy, pace="untimed")
    fall_silent(wait)
    giving_up.stop_waiting(match, ben)
    with pytest.raises(Forbidden):
        answer(match, ada, agrees=False)
    answer(match, cy)
    assert endings(match) == [("none", "out-of-time"), *[("none", "called-off")] * 2]
    assert (reliability_of(ada).percent, reliability_of(ben)) == (0, None)


def test_a_holiday_puts_the_warning_off(untimed, ada, wait):
    fall_silent(wait)
    cast.client_of(ada).post("/accounts/holiday/", {"days": 10})
    wait(seconds=9 * DAY)
    assert not Seat.objects.exclude(warned_at=None).exists()
    wait(seconds=DAY + 1)
    chair = states.load(untimed).chairs[0]
    assert (chair.is_warned, chair.is_overdue) == (True, False)


def test_nobody_is_warned_whom_only_bots_wait_for(ada, wait):
    match = cast.match(ada, "casual")
    fall_silent(wait)
    assert not states.load(match).chairs[0].is_warned


def test_watching_for_silence_costs_a_move_no_query(untimed, ada, ben):
    for who in (ada, ben):
        with CaptureQueriesContext(connection) as queries:
            cast.move(untimed, who, "market")
        assert not [it for it in queries if "alarm" in it["sql"].replace('"alarm_at",', "")]
