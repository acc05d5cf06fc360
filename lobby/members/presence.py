"""Who has lately looked at the site. It is kept in the cache, and so costs the database nothing.

Each period has a numbered list, on which a member's first visit takes the next number. Counting up
is atomic, so processes that share a cache never overwrite each other.
"""

import time
from contextlib import suppress

from django.core.cache import cache

PERIOD_SECONDS = 120
PERIODS = 3
_KEPT_SECONDS = PERIOD_SECONDS * PERIODS


def note(player_id: int) -> None:
    period = _periods()[-1]
    if not cache.add(f"{period}:of:{player_id}", 0, _KEPT_SECONDS):
        return
    cache.add(period, 0, _KEPT_SECONDS)
    with suppress(ValueError):  # The cache has lost the list, and the next period makes a new one.
        number = cache.incr(period)
        cache.add(f"{period}:{number}", player_id, _KEPT_SECONDS)
        cache.set(f"{period}:of:{player_id}", number, _KEPT_SECONDS)


def forget(player_id: int) -> None:
    for period in _periods():
        if number := cache.get(f"{period}:of:{player_id}"):
            cache.delete(f"{period}:{number}")
            cache.delete(f"{period}:of:{player_id}")


def recent_ids() -> set[int]:
    lengths = cache.get_many(_periods())
    keys = [f"{period}:{n}" for period, length in lengths.items() for n in range(1, length + 1)]
    return set(cache.get_many(keys).values())


def _periods() -> list[str]:
    """Their keys, the present one last."""
    now = int(time.time() // PERIOD_SECONDS)
    return [f"here:{period}" for period in range(now - PERIODS + 1, now + 1)]
