from datetime import timedelta
from random import Random, SystemRandom

import pytest
from django.core.cache import cache
from django.utils import timezone

from lobby.access import branding
from lobby.work import queue
from lobby.work.models import Heartbeat
from tests import cast
from tests.lobby.write_lock import Guard


@pytest.fixture(autouse=True)
def _fresh_site(db, monkeypatch):
    cache.clear()
    # Or one page of a test would cost a query more than the next.
    monkeypatch.setattr(branding, "CACHED_FOR_SECONDS", None)
    branding.current()


@pytest.fixture(autouse=True)
def _seeded(request, monkeypatch):
    """Ids, deals, bots and lots are the same in each run of a test, so that none passes by luck."""
    chance = Random(request.node.nodeid)
    for method in ("random", "getrandbits", "randbytes"):
        monkeypatch.setattr(SystemRandom, method, getattr(chance, method))


@pytest.fixture(autouse=True)
def write_lock(db):
    """Fails any test in which the site does slow work inside a transaction."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        guard = Guard(monkeypatch)
        yield guard
    assert not guard.faults, f"Under the database's write lock: {sorted(guard.faults)}"


@pytest.fixture
def ada():
    return cast.player("Ada")


@pytest.fixture
def ben():
    return cast.player("Ben")


@pytest.fixture
def cy():
    return cast.player("Cy")


@pytest.fixture
def staff():
    return cast.player("Root", is_staff=True, is_superuser=True)


@pytest.fixture
def wait(time_machine):
    """Stops the clock. `wait(hours=2)` moves it on, with the site up, and runs what falls due."""
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)

    def wait(**span):
        time_machine.shift(timedelta(**span))
        now = timezone.now()
        if not Heartbeat.objects.update(at=now):
            Heartbeat.objects.create(pk=1, at=now)
        queue.run_due()

    return wait
