from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from lobby.live import draining


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(draining, "LONGEST_WAIT_SECONDS", 60)


def test_a_bot_does_not_wait_on_an_idle_site(patient):
    with ThreadPoolExecutor() as bots:
        assert bots.submit(draining.Drain().wait_for_a_lull).exception(timeout=30) is None


def test_a_bot_waits_until_the_last_message_in_hand_is_answered(patient):
    drain = draining.Drain()
    with drain.handling():
        pass  # A lull that is over does not count.
    with ThreadPoolExecutor() as bots:
        with drain.handling():
            with drain.handling():
                waiting = bots.submit(drain.wait_for_a_lull)
            assert wait([waiting], timeout=0.05).not_done
        assert waiting.exception(timeout=30) is None


def test_a_bot_does_not_wait_for_ever():
    drain = draining.Drain()
    with ThreadPoolExecutor() as bots, drain.handling():
        assert bots.submit(drain.wait_for_a_lull).exception(timeout=30) is None
