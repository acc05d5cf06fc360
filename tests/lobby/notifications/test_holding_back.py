from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from lobby.matches import players, seating
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.notifications import notices
from lobby.notifications.forms import ALL_CHOICES
from lobby.notifications.models import Kind, Preferences
from lobby.notifications.notices import notify
from lobby.notifications.quiet import QuietHours
from tests import cast
from tests.smtp import give_address


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture(autouse=True)
def _ada_has_a_webhook(ada, service):
    service.hook(ada)


@pytest.fixture
def berlin_night(ada, wait, time_machine):
    """It is 23:00, and Ada is quiet from 22:00 to 07:00. Tonight the clocks go forward."""
    time_machine.move_to(utc("2027-03-27 22:00"), tick=False)
    ada.time_zone = "Europe/Berlin"
    ada.save()
    Preferences.objects.create(player=ada, quiet_from=time(22), quiet_until=time(7))


@pytest.mark.parametrize(
    ("zone", "start", "end", "moment", "free_at"),
    [
        ("Europe/Berlin", "22:00", "07:00", "2027-01-10 20:59", "2027-01-10 20:59"),
        ("Europe/Berlin", "22:00", "07:00", "2027-01-10 21:00", "2027-01-11 06:00"),
        ("Europe/Berlin", "22:00", "07:00", "2027-03-27 21:00", "2027-03-28 05:00"),
        ("Europe/Berlin", "22:00", "07:00", "2027-10-30 20:00", "2027-10-31 06:00"),
        ("Europe/Berlin", "22:00", "02:30", "2027-03-27 23:00", "2027-03-28 01:00"),  # Skipped.
        ("Europe/Berlin", "22:00", "02:30", "2027-10-31 01:10", "2027-10-31 01:30"),  # Repeated.
        ("Asia/Kathmandu", "09:00", "17:00", "2027-06-01 04:00", "2027-06-01 11:15"),
    ],
)
def test_quiet_hours_follow_the_players_own_clock(zone, start, end, moment, free_at):
    quiet = QuietHours(time.fromisoformat(start), time.fromisoformat(end), ZoneInfo(zone))
    assert quiet.first_moment_after(utc(moment)) == utc(free_at)


def test_a_turn_of_the_night_is_sent_in_the_morning(ada, ben, berlin_night, start, wait, service):
    start(ada, ben)
    wait(minutes=1)
    wait(hours=6, minutes=58)
    assert service.take() == []
    wait(minutes=1)
    assert len(service.take()) == 1


def test_a_turn_taken_in_the_night_is_dropped(ada, ben, berlin_night, start, wait, service):
    match = start(ada, ben)
    wait(hours=1)
    cast.move(match, ada, "market")
    wait(hours=12)
    assert service.take() == []


def test_ending_the_quiet_hours_frees_what_they_held(ada, ben, berlin_night, start, wait, service):
    start(ada, ben)
    wait(hours=1)
    cast.client_of(ada).post("/notices/settings/", {"wanted": ALL_CHOICES})
    wait(minutes=1)
    assert len(service.take()) == 1


def test_a_deadline_in_the_night_is_warned_of_the_evening_before(
    ada, ben, berlin_night, start, wait, service
):
    wait(hours=6)  # 06:00, so the usual warning would be at midnight.
    start(ada, ben)
    wait(minutes=1)
    wait(hours=15, minutes=27)
    assert [b"your turn" in request.body for request in service.take()] == [True]
    wait(minutes=1)
    [warning] = service.take()
    assert warning.body == b"Your time is running out in Whot with Ben. 8 hours, 31 minutes left."


@pytest.mark.parametrize(
    "visit",
    [lambda client: client.get("/"), lambda client: client.post("/notices/here/")],
    ids=["a page loaded", "a page kept open"],
)
def test_a_visit_holds_a_turn_back_for_five_minutes(ada, ben, start, pass_minutes, service, visit):
    start(ada, ben)
    for _ in range(3):
        visit(cast.client_of(ada))
        pass_minutes(4)
    assert service.take() == []
    pass_minutes(1)
    assert len(service.take()) == 1


def test_a_partial_that_refreshes_itself_is_no_visit(ada, ben, start, pass_minutes, service):
    start(ada, ben)
    cast.client_of(ada).get("/notices/bell/")
    pass_minutes(2)
    assert len(service.take()) == 1


def test_a_player_who_is_moving_in_any_match_is_there(ada, ben, start, pass_minutes, service):
    waiting, busy = start(ada, ben), start(ada, ben)
    cast.move(busy, ada, "market")
    pass_minutes(4)
    assert service.take() == []
    pass_minutes(1)
    [request] = service.take()
    assert waiting in request.headers["Click"]


def test_the_opponents_move_is_no_visit(ada, ben, start, pass_minutes, service):
    cast.move(start(ben, ada), ben, "market")
    pass_minutes(2)
    assert len(service.take()) == 1


def test_news_read_on_the_site_is_dropped_but_an_open_turn_is_not(
    ada, ben, start, pass_minutes, service
):
    start(ada, ben)
    cast.client_of(ada).get("/")
    notify(ada, Kind.INVITATION, "Come and play.")
    pass_minutes(1)
    cast.client_of(ada).get("/notices/")
    pass_minutes(10)
    [request] = service.take()
    assert request.body.startswith(b"It is your turn")
    assert b"Come and play" not in request.body


def test_the_start_of_a_live_match_does_not_wait_for_a_visit(ada, ben, wait, service):
    cast.client_of(ada).get("/")
    cast.match(ada, ben, pace="live", turn_seconds=600)
    wait(seconds=5)
    assert [request.body for request in service.take()] == [b"Whot with Ben has begun."]


def test_a_player_at_the_table_is_not_told_what_they_see(ada, ben, wait, service):
    match = cast.match(ada, ben, pace="live", turn_seconds=600)
    cast.client_of(ada).post("/notices/here/", {"match": match})
    wait(minutes=6)
    assert service.take() == []


@pytest.mark.parametrize("has_filled", [False, True])
def test_an_invitation_lasts_while_its_table_is_open(ada, ben, cy, wait, service, has_filled):
    table = open_table(ben, Plan(game="whot", players=2, pace="turn")).id
    notify(ada, Kind.INVITATION, "Come and play.", match=Match.objects.get(pk=table))
    wait(seconds=1)
    if has_filled:
        seating.join(table, cy)
    wait(minutes=10)
    assert len(service.take()) == notices.of(ada).count() == (0 if has_filled else 1)


def test_a_holiday_is_left_in_peace_until_it_ends(ada, ben, start, wait, pass_minutes, service):
    ada.away_until = timezone.now() + timedelta(days=5)
    ada.save()
    start(ada, ben)
    pass_minutes(5)
    wait(days=5)
    assert service.take() == []
    players.refresh_matches(ada)
    pass_minutes(2)
    assert len(service.take()) == 1


def test_a_kind_is_muted_for_one_channel_alone(ada, pass_minutes, service, smtp):
    give_address(ada)
    wanted = [choice for choice in ALL_CHOICES if choice != "webhook:invitation"]
    cast.client_of(ada).post("/notices/settings/", {"wanted": wanted})
    notify(ada, Kind.INVITATION, "Come and play.")
    notify(ada, Kind.MATCH_ENDED, "You won.")
    pass_minutes(5)
    assert [request.body for request in service.take()] == [b"You won."]
    assert [mail["Subject"] for mail in smtp.take()] == ["[Tabletop] You have 2 new notices"]


def test_the_moderators_words_go_to_no_chat_unless_asked_for(ada, pass_minutes, service):
    notify(ada, Kind.STAFF, "Please be kind.")
    pass_minutes(5)
    assert service.take() == []
