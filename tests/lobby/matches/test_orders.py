"""Standing orders: what they do for a player, and what the others cannot tell."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from lobby.matches import (
    automatic,
    giving_orders,
    order_timing,
    records,
    reseating,
    rulings,
    states,
)
from lobby.matches.models import Move, Seat
from lobby.matches.writing import changing
from lobby.members import presence
from lobby.notifications.models import Kind, Notice
from lobby.refusals import Invalid
from tests import cast

ATTACK = {"hands": [["Jh", "2s"], ["3c", "4c"]], "top": "7h", "draw": ["2d", "3d", "4d"]}
DEFENDED = {**ATTACK, "hands": [["Jh", "2s"], ["Jc", "4c"]]}
TRADE = {"hands": [{"wool": 3}, {"ore": 1}, {}], "dice": [12]}
DAY = {"pace": "turn", "turn_seconds": 24 * 3600}
NOTE = "Played automatically"


class Always:
    def __init__(self, share):
        self.random = lambda: share


@pytest.fixture(autouse=True)
def noon(time_machine, wait, monkeypatch):
    """By turn, an order then takes a little over ten minutes."""
    time_machine.move_to(datetime(2030, 5, 6, 12, tzinfo=UTC), tick=False)
    monkeypatch.setattr(order_timing, "_random", Always(0.5))
    wait(seconds=0)


def attacked(ada, ben, position=ATTACK, orders=("forced",), **plan):
    match = cast.match(ada, ben, game="nou", position=position, **{**DAY, **plan})
    giving_orders.give(match, ben, orders)
    cast.move(match, ada, "Jh")
    return match


def moves(match):
    return list(Move.objects.filter(match=match).values_list("text", flat=True))


def seat(match, player):
    return Seat.objects.get(match=match, player=player)


def told(player, *kinds):
    return Notice.objects.filter(player=player, kind__in=kinds).exists()


def test_an_order_waits_as_a_person_might_and_spares_its_player_the_notice(ada, ben, wait):
    match = attacked(ada, ben)
    wait(minutes=10)
    assert (moves(match), told(ben, Kind.YOUR_TURN)) == (["play Jh"], False)
    wait(minutes=1)
    assert moves(match) == ["play Jh", "accept"]


@pytest.mark.parametrize(("position", "orders"), [(DEFENDED, ["forced"]), (ATTACK, [])])
def test_a_player_with_a_choice_or_with_no_order_is_told(ada, ben, wait, position, orders):
    match = attacked(ada, ben, position, orders)
    before = states.load(match)
    wait(hours=1)
    assert (states.load(match), told(ben, Kind.YOUR_TURN)) == (before, True)


def test_the_time_is_drawn_alike_whatever_the_hand(ada, ben):
    poor, rich = attacked(ada, ben), attacked(ada, ben, DEFENDED)
    assert seat(poor, ben).order_at == seat(rich, ben).order_at > timezone.now()


def test_most_delays_are_short_but_no_time_is_safe_to_wait_for(monkeypatch):
    monkeypatch.setattr(order_timing, "_random", Random(1))
    day, hour = timedelta(days=1), timedelta(hours=1)
    delays = sorted(order_timing.ELSEWHERE.draw(day) for _ in range(2000))
    assert timedelta(seconds=30) <= delays[0] < delays[1600] < hour
    assert day / 2 < delays[-1] < day


def test_giving_orders_changes_nothing_that_others_get(ada, ben):
    match = attacked(ada, ben, orders=[])
    before = states.load(match)
    giving_orders.give(match, ben, ["forced"])
    assert states.load(match) == before
    with pytest.raises(Invalid, match=r"no order 'fly'\. Choose from forced"):
        giving_orders.give(match, ben, ["fly"])


def test_only_its_player_learns_that_an_order_made_a_move(
    ada, ben, wait, client, django_capture_on_commit_callbacks
):
    match = attacked(ada, ben)
    with django_capture_on_commit_callbacks(execute=True):
        wait(minutes=11)

    assert ben.pk in presence.recent_ids()
    assert NOTE in cast.client_of(ben).get(f"/matches/{match}/").text
    for other in (cast.client_of(ada), client):
        for page in ("", "replay/", "screen/"):
            assert NOTE not in other.get(f"/matches/{match}/{page}").text
    cast.move(match, ada, "forfeit")
    assert {move["by"] for move in records.record_of(match)["moves"]} == {"player"}


def test_an_ordered_decline_is_told_to_the_maker_as_any_answer_is(ada, ben, cy, wait):
    match = cast.match(ada, ben, cy, game="catan", position=TRADE, **DAY)
    for player in (ben, cy):
        giving_orders.give(match, player, ["decline-unpayable"])
    cast.move(match, ada, "roll")
    cast.move(match, ada, "offer 1 wool for 1 ore")
    wait(minutes=2)
    assert (told(ben, Kind.OFFER), told(cy, Kind.OFFER)) == (True, False)

    wait(minutes=9)
    wait(minutes=1)
    assert list(Move.objects.values_list("seat", "text"))[2:] == [(2, "decline 1")]
    assert Notice.objects.filter(player=ada, message__contains="has an answer").exists()


def test_a_player_whose_turn_goes_on_after_the_order_is_told_at_once(ada, ben, wait):
    match = cast.match(ada, ben, game="catan", position={"dice": [12, 12]}, **DAY)
    giving_orders.give(match, ben, ["roll"])
    cast.move(match, ada, "roll")
    cast.move(match, ada, "end")
    wait(minutes=1)
    assert told(ben, Kind.YOUR_TURN)
    wait(minutes=10)
    assert moves(match) == ["roll", "end", "roll"]


def test_the_longest_delay_ends_before_the_clock_and_brings_no_warning(ada, ben, wait, monkeypatch):
    monkeypatch.setattr(order_timing, "_random", Always(0.999999))
    match = attacked(ada, ben)
    for _ in range(21):
        wait(hours=1)
    assert (moves(match), told(ben, Kind.YOUR_TURN, Kind.TIME_IS_SHORT)) == (["play Jh"], False)
    wait(hours=1)
    assert moves(match) == ["play Jh", "accept"]


def test_an_order_that_is_held_up_costs_no_timeout(ada, ben, wait):
    match = attacked(ada, ben, timeout_forfeits=True)
    automatic.AUTOMATIC_MOVE.cancel(match)
    wait(hours=25)
    assert (moves(match), seat(match, ben).timeouts_in_a_row) == (["play Jh", "accept"], 0)


def test_no_order_acts_in_its_players_night_or_holiday(ada, ben, wait):
    wait(hours=14)
    match = attacked(ada, ben, stops_at_night=True)
    assert f"{seat(match, ben).order_at:%H:%M}" == "08:10"

    ben.away_until = timezone.now() + timedelta(days=2)
    ben.save()
    assert seat(attacked(ada, ben), ben).order_at is None


def test_an_order_does_not_act_the_moment_that_a_pause_ends(ada, ben, wait):
    match = attacked(ada, ben)
    for ruling in (rulings.pause, rulings.resume):
        wait(minutes=9)
        with changing(match) as change:
            ruling(change)
    wait(minutes=9)
    assert moves(match) == ["play Jh"]


def test_among_bots_an_order_is_as_quick_as_they_are(ada, wait):
    match = cast.match(ada, "casual", game="catan", position={"dice": [12]})
    giving_orders.give(match, ada, ["roll"])
    wait(seconds=0)
    assert moves(match) == ["roll"]


def test_whoever_takes_the_seat_over_gets_no_order_and_sees_none(ada, ben, cy, wait):
    match = attacked(ada, ben, rated=False)
    wait(minutes=11)
    with changing(match) as change:
        reseating.reseat(change, change.seats[1], cy)
    assert seat(match, cy).orders == []
    assert NOTE not in cast.client_of(cy).get(f"/matches/{match}/").text
    assert not any(entry.by_order for entry in states.load(match).recent)


def test_a_match_starts_with_the_orders_of_the_last_of_its_game_and_pace(ada, ben):
    attacked(ada, ben)
    alike = cast.match(ada, ben, game="nou", **DAY)
    assert (seat(alike, ben).orders, seat(alike, ada).orders) == (["forced"], [])
    for other in (cast.match(ada, ben, **DAY), cast.match(ada, ben, game="nou", pace="live")):
        assert seat(other, ben).orders == []


def test_the_menu_leads_to_a_form_that_gives_orders_and_ends_them(ada, ben):
    match, client = cast.match(ada, ben, game="catan"), cast.client_of(ben)
    address = f"/matches/{match}/orders/"
    assert address in client.get(f"/matches/{match}/").text

    client.post(address, {"order": ["decline-all", "roll"]})
    assert seat(match, ben).orders == ["roll", "decline-all"]
    assert client.get(address).text.count(" checked>") == 2
    assert " checked>" not in cast.client_of(ada).get(address).text
    client.post(address)
    assert seat(match, ben).orders == []
