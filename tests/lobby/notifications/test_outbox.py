from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from lobby.notifications import timing
from lobby.notifications.channels import posting
from lobby.notifications.models import Channel, Destination, Kind
from lobby.notifications.notices import notify
from lobby.work.models import Job
from lobby.work.tasks import OUTSIDE
from lobby.work.worker import Worker
from tests import cast
from tests.lobby.notifications.outside import DRIP
from tests.smtp import give_address


@pytest.fixture
def first_try(ada, service, wait):
    """Sends an invitation to a webhook that gives these answers."""

    def first_try(*answers):
        service.hook(ada)
        service.answers = list(answers)
        notify(ada, Kind.INVITATION, "Come and play.")
        wait(minutes=1)
        assert len(service.take()) == 1

    return first_try


@pytest.mark.parametrize("status", [401, 403, 404, 410])
def test_a_webhook_that_is_gone_is_never_used_again(ada, first_try, service, wait, status):
    first_try((status, {}))
    notify(ada, Kind.INVITATION, "Another.")
    wait(days=1)
    assert service.take() == []
    assert f"({status})" in Destination.objects.get(is_stopped=True).problem


def test_a_refused_message_is_dropped_and_the_next_goes(ada, first_try, service, wait):
    first_try((400, {}))
    notify(ada, Kind.INVITATION, "Another.")
    wait(hours=1)
    assert [request.body for request in service.take()] == [b"Another."]


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("600", 600), ("64.57", 65), ("a date", 900), ("soon", 60), ("9999999999", 86400)],
)
def test_retry_after_is_obeyed_even_when_more_notices_come(
    ada, first_try, service, wait, header, seconds
):
    if header == "a date":
        header = http_date(timezone.now().timestamp() + 60 + seconds)
    first_try((429, {"Retry-After": header}))
    notify(ada, Kind.INVITATION, "Another.")
    wait(seconds=seconds - 1)
    assert service.take() == []
    wait(seconds=1)
    assert [request.body for request in service.take()] == [b"Come and play.\nAnother."]


def test_retries_back_off_and_end_when_the_news_is_old(first_try, service, wait):
    first_try(*[(503, {})] * 20)
    for minutes in (1, 2, 4, 8, 16, 32, 60, 60):
        wait(seconds=minutes * 60 - 1)
        assert service.take() == []
        wait(seconds=1)
        assert len(service.take()) == 1
    wait(days=3)
    assert service.take() == []
    assert not Job.objects.filter(kind="send_notices").exists()


def test_a_retry_is_dropped_if_the_turn_was_taken(ada, ben, start, service, pass_minutes):
    service.hook(ada)
    service.answers = [(500, {})]
    match = start(ada, ben)
    pass_minutes(2)
    cast.move(match, ada, "market")
    pass_minutes(10)
    assert len(service.take()) == 1


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed_even_to_a_listed_host(first_try, other_service, wait, status):
    first_try((status, {"Location": f"{other_service.url}/topic"}))
    wait(hours=1)
    assert other_service.take() == []
    assert "no redirect" in Destination.objects.get().problem


def test_a_host_taken_off_the_list_gets_nothing_more(ada, service, settings, wait):
    service.hook(ada)
    settings.NOTICE_HOSTS = ["nowhere.invalid"]
    notify(ada, Kind.INVITATION, "Come and play.")
    wait(minutes=1)
    assert service.take() == []
    assert "does not send to" in Destination.objects.get().problem


def test_a_closed_account_gets_nothing(ada, service, wait):
    service.hook(ada)
    notify(ada, Kind.INVITATION, "Come and play.")
    ada.is_active = False
    ada.save()
    wait(minutes=1)
    assert service.take() == []


def test_an_answer_that_drips_is_given_up_on(ada, service, wait, monkeypatch):
    monkeypatch.setattr(posting, "SECONDS_IN_ALL", 0.5)
    service.hook(ada)
    service.answers = [DRIP]
    notify(ada, Kind.INVITATION, "Come and play.")
    wait(minutes=1)
    assert Destination.objects.get().problem == "The service did not answer in time."


@pytest.fixture
def worker(transactional_db, monkeypatch, service, other_service, smtp):
    """The real threads, with nothing held back and no limit of time to free them."""
    monkeypatch.setattr(posting, "SECONDS_IN_ALL", 600)
    for waits in (timing.GATHER, timing.GAP):
        for channel in Channel:
            monkeypatch.setitem(waits, channel, timedelta())
    running = Worker()
    running.start()
    yield running
    service.released.set()
    running.stop()


def test_a_hanging_service_delays_no_move_and_no_other_notice(
    worker, ada, ben, cy, service, other_service, smtp
):
    service.answers = [DRIP] * 100
    for number in range(OUTSIDE.threads * 2):
        stuck = cast.player(f"Stuck{number}")
        service.hook(stuck)
        notify(stuck, Kind.INVITATION, "Come and play.")
    service.arrived.get(timeout=60)

    assert cast.move(cast.match(ben, cy), ben, "market").version == 1
    service.hook(ada)
    other_service.hook(ada)
    give_address(ada)
    notify(ada, Kind.INVITATION, "Still on time.")
    assert other_service.arrived.get(timeout=60).body == b"Still on time."
    assert smtp.wait_for_one()["Subject"] == "[Tabletop] Still on time"


def test_a_notice_that_comes_during_a_send_repeats_nothing(worker, ada, service, other_service):
    service.answers = [DRIP]
    service.hook(ada)
    notify(ada, Kind.INVITATION, "First.")
    assert service.arrived.get(timeout=60).body == b"First."
    other_service.hook(ada)
    notify(ada, Kind.INVITATION, "Second.")
    other_service.arrived.get(timeout=60)
    service.released.set()
    assert service.arrived.get(timeout=60).body == b"Second."
