from datetime import timedelta

import pytest
from django.utils import timezone

import games
from lobby.matches import consent, deadlines, rulings, seating, states, storage
from lobby.matches.models import Move, Seat
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden
from lobby.work import heartbeat, queue
from tests import cast

pytestmark = pytest.mark.usefixtures("wait")

HOUR = 3600
# Nothing can ever be laid, so every turn is one trip to the market.
SLOW_GAME = {"hands": [["star 3"], ["star 4"]], "top": "circle 7", "draw": ["cross 3"] * 20}
TAKING = {"hands": [["2s"], ["3c", "4c"]], "top": "7h", "draw": ["3s", "4s", "5h", "6s", "8s"]}


def left(match, number):
    """Seconds on a seat's running clock, or None."""
    deadline = Seat.objects.get(match=match, number=number).deadline
    return deadline and (deadline - timezone.now()).total_seconds()


def made_by():
    return list(Move.objects.values_list("made_by", flat=True))


@pytest.fixture
def hourly(ada, ben):
    return cast.match(ada, ben, position=SLOW_GAME, pace="turn", turn_seconds=HOUR)


def test_the_default_is_by_turn_among_people_and_untimed_against_bots(ada, ben):
    among_people, against_bots = cast.match(ada, ben, "casual"), cast.match(ada, "casual")
    assert (states.load(among_people).pace, left(among_people, 0)) == ("turn", 72 * HOUR)
    assert (states.load(against_bots).pace, left(against_bots, 0)) == ("untimed", None)


def test_a_live_match_takes_the_time_that_suits_its_game(ada, ben):
    match = open_table(ada, Plan(game="catan", players=2, pace="live"), by_token=True).id
    seating.join(match, ben)
    assert left(match, 0) == 3 * games.get("catan").spell_seconds


def test_one_clock_runs_for_a_turn_of_many_moves(ada, ben, wait):
    match = cast.match(ada, ben, game="nou", position=TAKING, pace="turn", turn_seconds=HOUR)
    wait(minutes=10)
    cast.move(match, ada, "take")
    assert (left(match, 0), left(match, 1)) == (3000, None)


def test_only_time_past_the_turn_comes_out_of_the_reserve(ada, ben, wait):
    match = cast.match(ada, ben, position=SLOW_GAME, pace="live", turn_seconds=30)
    wait(seconds=40)
    cast.move(match, ada, "market")
    wait(seconds=29)
    cast.move(match, ben, "market")
    assert left(match, 0) == 30 + 50

    cast.move(match, ada, "market")
    assert left(match, 1) == 30 + 60


def test_a_player_who_may_merely_answer_has_no_clock(ada, ben):
    position = {"hands": [{"wool": 3}, {"ore": 1}], "dice": [12]}
    match = cast.match(ada, ben, game="catan", position=position, pace="live")
    cast.move(match, ada, "roll")
    assert cast.move(match, ada, "offer 1 wool for 1 ore").table.waiting_for() == [0, 1]
    assert left(match, 1) is None


def test_when_time_runs_out_a_bot_finishes_the_whole_turn_once(ada, ben, wait):
    match = cast.match(ada, ben, game="nou", position=TAKING, pace="turn", turn_seconds=HOUR)
    wait(seconds=HOUR - 1)
    assert made_by() == []

    wait(seconds=1)
    deadlines.ring(match)

    assert len(made_by()) >= 4
    assert set(made_by()) == {"stand-in"}
    assert (left(match, 0), left(match, 1)) == (None, HOUR)
    assert "Played by a bot" in cast.client_of(ben).get(f"/matches/{match}/").text


def test_an_alarm_set_for_an_earlier_turn_harms_nobody(hourly, ada, wait):
    wait(minutes=59)
    cast.move(hourly, ada, "market")
    wait(minutes=59)
    assert made_by() == ["player"]
    wait(minutes=1)
    assert made_by() == ["player", "stand-in"]


def test_a_move_is_refused_while_the_bot_finishes_the_turn(hourly, ada, wait, settings):
    settings.BOT_PAUSE = 2 * HOUR
    wait(hours=1)
    with pytest.raises(Conflict, match="time ran out"):
        cast.move(hourly, ada, "market")


def miss_turns(match, other, wait, count):
    for _ in range(count):
        wait(hours=1)
        cast.move(match, other, "market")


def test_after_three_timeouts_the_bot_keeps_the_seat_until_it_is_taken_back(hourly, ada, ben, wait):
    miss_turns(hourly, ben, wait, 3)
    queue.run_due()
    assert made_by()[-1] == "stand-in"
    assert "Take it back" in cast.client_of(ada).get(f"/matches/{hourly}/").text

    cast.client_of(ada).post(f"/matches/{hourly}/take-back/")
    cast.move(hourly, ben, "market")
    queue.run_due()

    assert left(hourly, 0) == HOUR
    assert cast.move(hourly, ada, "market").version == 9


def test_a_move_in_person_starts_the_count_of_timeouts_anew(hourly, ada, ben, wait):
    miss_turns(hourly, ben, wait, 2)
    cast.move(hourly, ada, "market")
    cast.move(hourly, ben, "market")
    miss_turns(hourly, ben, wait, 2)
    assert Seat.objects.get(player=ada).stand_in == ""


def test_a_seat_that_a_bot_holds_is_placed_last_even_if_it_wins(ada, ben, cy):
    position = {"hands": [["circle 3"], ["star 4"], ["star 7"]], "top": "circle 7", "draw": []}
    match = cast.match(ada, ben, cy, position=position)
    Seat.objects.filter(player=ada).update(stand_in="absent")
    with changing(match) as change:
        change.play(change.seats[0], "circle 3", "stand-in")
    assert change.match_state.result == [3, 1, 2]


def test_a_seat_given_away_by_the_staff_cannot_be_taken_back(hourly, ada):
    with changing(hourly) as change:
        rulings.give_seat_to_bot(change, change.seat_of(ada))
    with pytest.raises(Forbidden):
        deadlines.take_back_seat(hourly, ada)


def test_a_match_with_no_person_left_is_aborted(hourly, wait):
    for _ in range(6):
        wait(hours=1)
    assert states.load(hourly).status == "aborted"


def test_resigning_to_an_absent_player_gives_nobody_the_match(hourly, ben, wait):
    miss_turns(hourly, ben, wait, 3)
    assert cast.move(hourly, ben, "forfeit").status == "aborted"


def test_a_table_can_choose_that_a_timeout_forfeits(ada, ben, wait):
    match = cast.match(ada, ben, pace="live", turn_seconds=10, timeout_forfeits=True)
    wait(seconds=30)
    assert (states.load(match).result, made_by()) == ([2, 1], ["clock"])


def test_nobody_wins_when_all_time_out_together(ada, ben, wait):
    match = cast.match(ada, ben, game="gwent", pace="live", turn_seconds=10, timeout_forfeits=True)
    wait(seconds=30)
    assert states.load(match).status == "aborted"


def test_a_pause_keeps_the_time_left(hourly, wait):
    wait(minutes=20)
    with changing(hourly) as change:
        rulings.pause(change)
    wait(days=9)
    with changing(hourly) as change:
        rulings.resume(change)

    assert (left(hourly, 0), made_by()) == (2400, [])
    wait(minutes=40)
    assert made_by() == ["stand-in"]


def test_time_that_the_site_was_down_is_given_back(hourly, wait, time_machine):
    wait(minutes=50)
    revision = states.load(hourly).revision
    time_machine.shift(timedelta(days=2))

    queue.run_due()  # A worker may wake before the first heartbeat.
    heartbeat.beat()
    heartbeat.beat()

    assert (left(hourly, 0), made_by()) == (600, [])
    assert states.load(hourly).revision > revision
    wait(seconds=599)
    assert made_by() == []
    wait(seconds=1)
    assert made_by() == ["stand-in"]


def test_the_pace_changes_when_every_person_agrees(ada, ben):
    match = cast.match(ada, ben, "casual", pace="live")

    consent.ask_for_pace(match, ada, "turn", 24 * HOUR)
    assert states.load(match).pace == "live"
    assert "1 day a turn" in cast.client_of(ben).get(f"/matches/{match}/").text
    consent.ask_for_pace(match, ben, "turn", 24 * HOUR)

    assert (states.load(match).pace, left(match, 0)) == ("turn", 24 * HOUR)


def test_consent_to_one_pace_is_not_consent_to_another(hourly, ada, ben):
    consent.ask_for_pace(hourly, ada, "untimed", None)
    consent.ask_for_pace(hourly, ben, "live", 10)
    assert states.load(hourly).pace == "turn"

    consent.answer(hourly, ada, states.load(hourly).proposal.id, agrees=False)
    consent.ask_for_pace(hourly, ada, "live", 10)
    assert states.load(hourly).pace == "turn"


def test_a_quicker_pace_brings_the_deadline_forward(hourly, ada, ben, wait):
    for who in (ada, ben):
        consent.ask_for_pace(hourly, who, "live", 10)
    wait(seconds=30)
    assert made_by() == ["stand-in"]


def test_the_pace_cannot_be_changed_behind_an_absent_players_back(hourly, ben, wait):
    miss_turns(hourly, ben, wait, 3)
    consent.ask_for_pace(hourly, ben, "untimed", None)
    assert states.load(hourly).pace == "turn"


def test_the_pace_changes_when_the_last_who_had_not_agreed_leaves(ada, ben, cy):
    match = cast.match(ada, ben, cy, pace="live")
    for who in (ada, ben):
        consent.ask_for_pace(match, who, "turn", HOUR)
    assert cast.move(match, cy, "forfeit").pace == "turn"


def test_a_stall_while_the_alarm_waits_for_its_lock_times_nobody_out(
    hourly, wait, time_machine, monkeypatch
):
    wait(seconds=HOUR - 9)
    lock = storage.lock

    def stall(*arguments):
        time_machine.shift(timedelta(seconds=10))
        return lock(*arguments)

    monkeypatch.setattr(storage, "lock", stall)
    deadlines.ring(hourly)

    assert not Seat.objects.filter(timed_out=True).exists()
