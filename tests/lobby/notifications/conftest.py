import pytest

from lobby.notifications.models import Kind, Notice
from tests import cast
from tests.lobby.notifications.outside import Service
from tests.smtp import smtp  # noqa: F401


@pytest.fixture(autouse=True)
def _no_real_service_is_listed(settings):
    settings.NOTICE_HOSTS = ["nowhere.invalid"]


def _listed_service(settings):
    with Service() as running:
        settings.NOTICE_HOSTS = [*settings.NOTICE_HOSTS, running.url]
        yield running


@pytest.fixture
def service(settings):
    yield from _listed_service(settings)


@pytest.fixture
def other_service(settings):
    yield from _listed_service(settings)


@pytest.fixture
def start(wait):
    """Starts a short game of Whot by turn, without the notice that it began."""

    def start(*seated, **plan):
        plan = {"pace": "turn", "turn_seconds": 86400, **plan}
        match_id = cast.match(*seated, position=cast.SHORT_GAME, **plan)
        Notice.objects.filter(match_id=match_id, kind=Kind.MATCH_BEGAN).delete()
        return match_id

    return start


@pytest.fixture
def pass_minutes(wait):
    """One at a time, so that each job runs about when it would on a real site."""

    def pass_minutes(count):
        for _ in range(count):
            wait(minutes=1)

    return pass_minutes
