from datetime import timedelta

import pytest

from lobby.matches import ready_check, seating, states
from lobby.matches.models import Match
from lobby.matches.opening import Entrant, Plan, open_table, start_match
from lobby.notifications import notices
from lobby.refusals import Conflict
from lobby.work import heartbeat
from tests import cast


def live(host, players=2, **how):
    return open_table(host, Plan(game="whot", players=players, pace="live"), **how).id


def called(match_id):
    return [chair.name for chair in states.load(match_id).chairs if chair.is_called]


def told(player):
    return [notice.text for notice in notices.of(player)]


def test_a_full_live_table_calls_its_host_and_starts_when_they_answer(ada, ben, cy):
    table, client = live(ada), cast.client_of(ada)
    assert (seating.join(table, ben).status, called(table)) == ("open", ["Ada"])
    assert told(ada) == ["Your Whot table is full. Come now, or you lose the seat."]
    assert f"/matches/{table}/" in client.get("/tables/calling/").text
    assert "I am here" in client.get(f"/matches/{table}/").text
    with pytest.raises(Conflict, match="about to start"):
        seating.join(table, cy)
    ready_check.answer(table, cy)
    assert called(table) == ["Ada"]

    client.post(f"/matches/{table}/ready/")

    assert states.load(table).status == "playing"
    assert table not in client.get("/tables/calling/").text


def test_a_seat_taken_by_token_is_ready_and_so_is_any_seat_by_turn(ada, ben):
    assert seating.join(live(ada, by_token=True), ben).status == "playing"
    assert seating.join(open_table(ada, Plan(game="whot", players=2)).id, ben).status == "playing"


def test_one_who_does_not_come_loses_the_seat_and_the_table_waits_for_another(ada, ben, cy, wait):
    table = live(ada)
    seating.join(table, ben)
    wait(seconds=89)
    assert called(table) == ["Ada"]

    wait(seconds=1)

    state = states.load(table)
    assert ([it.name for it in state.chairs], state.host_id) == (["Ben"], ben.pk)
    assert told(ada) == ["You missed the call to your Whot table and lost the seat, but no rating."]
    assert seating.join(table, cy).call_ends_at
    assert called(table) == ["Ben"]


@pytest.mark.parametrize("minutes", [10, -10])
def test_downtime_or_a_clock_set_back_begins_the_call_again(ada, ben, wait, time_machine, minutes):
    wait()
    table = live(ada)
    seating.join(table, ben)
    time_machine.shift(timedelta(minutes=minutes))
    heartbeat.beat()
    wait()
    wait(seconds=89)
    assert called(table) == ["Ada", "Ben"]
    ready_check.answer(table, ben)
    wait(seconds=1)
    assert [it.name for it in states.load(table).chairs] == ["Ben"]


def test_one_who_answers_and_goes_to_another_page_is_called_again(ada, ben):
    table = live(ada)
    seating.join(table, ben)
    cast.client_of(ben).post(f"/matches/{table}/ready/", {"gone": ""})
    ready_check.answer(table, ada)
    assert called(table) == ["Ben"]


def test_starting_early_calls_the_others_and_leaving_ends_the_call(ada, ben, cy, wait):
    table = live(ada, players=4)
    seating.join(table, ben)
    seating.join(table, cy)
    seating.start_early(table, ada)
    assert called(table) == ["Ben", "Cy"]
    seating.leave(table, cy)
    wait(minutes=2)
    assert (called(table), len(states.load(table).chairs)) == ([], 2)


def test_an_arranged_match_is_off_if_one_stays_away_and_gone_if_all_do(ada, ben, wait):
    entrants = [Entrant(who, from_page=True) for who in (ada, ben)]
    half, none = (start_match(Plan(game="whot", players=2, pace="live"), entrants).id for _ in "ab")
    ready_check.answer(half, ada)
    wait(seconds=90)
    assert "not everyone could play" in cast.client_of(ada).get(f"/matches/{half}/").text
    assert "Your match at Whot is off, as not everyone could play." in told(ada)
    assert not Match.objects.filter(pk=none).exists()
