"""Which guests have a table open, since no seat is moved away from a device that is in use."""

from django.core.cache import cache

SILENCE_SECONDS = 70
"""A hidden tab may beat only once a minute."""


def note(match_id: str, guest_id: int, *, is_here: bool = True) -> None:
    if is_here:
        cache.set(_key(match_id, guest_id), 1, SILENCE_SECONDS)
    else:
        cache.delete(_key(match_id, guest_id))


def is_connected(match_id: str, guest_id: int) -> bool:
    return bool(cache.get(_key(match_id, guest_id)))


def _key(match_id: str, guest_id: int) -> str:
    return f"connected:{match_id}:{guest_id}"
