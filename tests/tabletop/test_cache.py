from datetime import timedelta

import pytest
from django.core.cache import cache as site_cache
from django.utils import timezone

from tabletop.cache import LocalCache
from tests import cast


def test_counts_that_have_expired_are_let_go(time_machine):
    cache = LocalCache("expiring", {})
    for second in range(100):
        time_machine.move_to(second, tick=False)
        cache.add(f"count:{second}", 1, timeout=2)

    assert list(cache._cache) == [":1:count:99", ":1:count:98"]


def test_a_long_count_outlasts_a_flood_of_short_ones(time_machine):
    cache = LocalCache("flooded", {"OPTIONS": {"MAX_ENTRIES": 30}})
    time_machine.move_to(0, tick=False)
    cache.add("reports", 10, timeout=3600)
    for second in range(100):
        time_machine.move_to(second, tick=False)
        cache.add(f"moves:{second}", 1, timeout=2)

    assert cache.get("reports") == 10


@pytest.mark.django_db
def test_a_limit_on_wrong_passwords_does_not_last_for_a_jump_of_the_clock(client, time_machine):
    def is_let_in(password):
        form = {"login": "Ada", "password": password}
        return client.post("/accounts/login/", form).status_code == 302

    site_cache.clear()
    cast.player("Ada")
    assert not any(map(is_let_in, ["wrong"] * 5 + [cast.PASSWORD]))
    time_machine.move_to(timezone.now() - timedelta(days=1) + timedelta(minutes=6))
    assert is_let_in(cast.PASSWORD)
