"""Every way of leaving against every way of ending, wherever a player reads of it."""

import re
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from lobby.access.models import Penalty
from lobby.matches import deadlines, rulings, states
from lobby.matches.models import Match, Seat
from lobby.matches.writing import changing
from lobby.moderation import sanctions
from lobby.moderation.audit import Decision
from lobby.notifications import wording
from lobby.notifications.models import Kind, Notice
from lobby.profiles.deletion import delete_account
from lobby.profiles.reliability import Reliability, reliability_of
from lobby.ratings.models import Adjustment
from lobby.tables import lists
from lobby.work import heartbeat
from lobby.work.queue import run_due
from tests import cast

BEN_WINS_AT_ONCE = {**cast.SHORT_GAME, "hands": [["circle 3"], ["star 5"], ["triangle 3"]]}
REASONS = {
    "stays": "played",
    "resigns": "resigned",
    "is_deleted": "resigned",
    "runs_out_of_time": "out-of-time",
    "is_forfeited": "forfeited",
    "walks_away": "absent",
    "is_replaced": "replaced",
    "is_banned_for_good": "replaced",
    "is_banned_for_an_hour": "replaced",
}
BY_THEMSELVES = ["resigns", "is_deleted", "runs_out_of_time", "is_forfeited", "walks_away"]
BY_THE_STAFF = ["is_replaced", "is_banned_for_good"]
CALLED_OFF, VOIDED = ("none", "called-off"), ("none", "voided")


class Table:
    def __init__(self, staff, *players, **plan):
        self.id = cast.match(*players, pace="turn", timeout_forfeits=True, **plan)
        self.decision = Decision(staff, "A reason")

    def rule(self, ruling, *arguments):
        with changing(self.id) as change:
            ruling(change, *arguments)

    def stays(self, who):
        pass

    def resigns(self, who):
        cast.move(self.id, who, "forfeit")

    def is_deleted(self, who):
        delete_account(who)

    def runs_out_of_time(self, who):
        Seat.objects.filter(match=self.id, player=who).update(deadline=timezone.now())
        deadlines.ring(self.id)

    def is_forfeited(self, who):
        self.rule(lambda change: rulings.forfeit(change, change.seat_of(who)))

    def walks_away(self, who):
        self.rule(lambda change: setattr(change.seat_of(who), "stand_in", "absent"))

    def is_replaced(self, who):
        self.rule(lambda change: rulings.give_seat_to_bot(change, change.seat_of(who)))

    def is_banned_for_good(self, who):
        sanctions.impose(self.decision, who, Penalty.BAN, None)

    def is_banned_for_an_hour(self, who):
        sanctions.impose(self.decision, who, Penalty.BAN, timedelta(hours=1))


@pytest.fixture(autouse=True)
def _site_is_up(monkeypatch):
    monkeypatch.setattr(heartbeat, "site_is_up", lambda: True)


def stored(match_id):
    return list(Seat.objects.filter(match=match_id).values_list("outcome", "reason"))


def check(client, table, who, outcome, reason):
    """The ending, the notice, the rating, the profile and the lobby all say this of the player."""
    run_due()
    seat = Seat.objects.get(match=table.id, player=who)
    assert (seat.outcome, seat.reason) == (outcome, reason)
    label, headline, notice = {
        "won": ("Won", "You won!", "^You won"),
        "lost": ("Lost|2nd|3rd", r"(?<!You) won\.|You lost\.", "^You (lost|came)"),
        "drawn": ("Drawn", "a draw", "a draw"),
        "called-off": ("Called off", "was called off", "was called off"),
        "voided": ("Voided", "was voided", "was voided"),
    }[reason if outcome == "none" else outcome]

    gains = [it.gain for it in Adjustment.objects.filter(match=table.id, rating__player=who)]
    if outcome == "none":
        assert gains == []
    else:
        [gain] = gains
        assert (gain > 0) - (gain < 0) == {"won": 1, "drawn": 0, "lost": -1}[outcome]

    has_finished = reason in ("played", "resigned")
    is_counted = outcome != "none" and reason != "declared"
    assert reliability_of(who) == (Reliability(has_finished, 1) if is_counted else None)
    assert re.fullmatch(label, lists.past_matches(who)[0].outcome)
    assert re.search(notice, str(wording.ending("Whot", seat)))
    for told in Notice.objects.filter(player=who, kind=Kind.MATCH_ENDED):
        assert re.search(notice, told.text)
    if not who.is_deleted:
        assert re.search(f">({label})</span>", client.get(f"/players/{who.username}/").text)
    if seat.player.is_active:
        page = cast.client_of(who).get(f"/matches/{table.id}/").text
        assert re.search(f"<h2>[^<]*({headline})", page)


def check_the_upgrade_agrees(table):
    """On the match as the first release stored it."""
    expected, seats = stored(table.id), Seat.objects.filter(match=table.id)
    seats.update(outcome="", reason="")
    seats.filter(stand_in="banned").update(stand_in="staff")
    import_module("lobby.matches.migrations.0003_seat_outcomes").work_out_past_outcomes(apps, None)
    assert stored(table.id) == expected


@pytest.mark.parametrize("leaving", REASONS)
@pytest.mark.parametrize("ending", ["played", "declared", "drawn", "aborted", "voided"])
def test_one_of_three_leaves_and_the_match_ends(client, staff, ada, ben, cy, leaving, ending):
    table = Table(staff, ben, ada, cy, position=BEN_WINS_AT_ONCE)
    getattr(table, leaving)(ada)
    if ending in ("played", "voided"):
        cast.move(table.id, ben, "circle 3")
    if ending != "played":
        by_ending = {
            "declared": (rulings.declare, [2, 1, 2]),
            "drawn": (rulings.declare, [1, 1, 1]),
            "aborted": (rulings.abort,),
            "voided": (rulings.void,),
        }
        table.rule(*by_ending[ending])
    adas, bens = {
        "played": (("lost", REASONS[leaving]), ("won", "played")),
        "declared": (("won", "declared"), ("lost", "declared")),
        "drawn": (("drawn", "declared"),) * 2,
        "aborted": (CALLED_OFF,) * 2,
        "voided": (VOIDED,) * 2,
    }[ending]
    check(client, table, ada, *adas)
    check(client, table, ben, *bens)
    check_the_upgrade_agrees(table)


@pytest.mark.parametrize("first", ["walks_away", *BY_THE_STAFF, "is_banned_for_an_hour"])
@pytest.mark.parametrize("second", [*BY_THEMSELVES, *BY_THE_STAFF])
def test_a_bot_stands_in_for_one_and_then_the_other_leaves(client, staff, ada, ben, first, second):
    table = Table(staff, ben, ada)
    getattr(table, first)(ada)
    getattr(table, second)(ben)
    if first == "is_banned_for_an_hour" and second in ("walks_away", *BY_THE_STAFF):
        assert states.load(table.id).is_on_hold
        return
    both_chose_to = first in BY_THEMSELVES and second in BY_THEMSELVES
    for who, leaving in ((ada, first), (ben, second)):
        check(client, table, who, *(("lost", REASONS[leaving]) if both_chose_to else CALLED_OFF))
    assert ("called off" in client.get(f"/matches/{table.id}/").text) != both_chose_to
    assert rulings.can_void(Match.objects.get(pk=table.id)) == both_chose_to
    check_the_upgrade_agrees(table)


def test_to_resign_among_bots_is_a_loss(staff, ada):
    table = Table(staff, ada, "casual", "casual")
    table.resigns(ada)
    assert stored(table.id) == [("lost", "resigned"), CALLED_OFF, CALLED_OFF]
    page = cast.client_of(ada).get(f"/matches/{table.id}/").text
    assert "You lost." in page
    assert "You resigned." in page
    check_the_upgrade_agrees(table)


def test_the_notice_says_why(staff, ada, ben):
    Table(staff, ada, ben).runs_out_of_time(ada)
    run_due()
    told = [it.text for it in Notice.objects.filter(kind=Kind.MATCH_ENDED)]
    assert set(told) == {
        "You lost Whot with Ben. Your time ran out.",
        "You won Whot with Ada. Ada ran out of time.",
    }
