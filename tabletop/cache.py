"""The caches, which hold the counts behind rate limits."""

import logging
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

MOST_COUNTS = 20_000


class LocalCache(LocMemCache):
    """Django's own keeps expired counts until it is full, and each second makes new ones."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, {"OPTIONS": {"MAX_ENTRIES": MOST_COUNTS}, **params})

    def validate_key(self, key: str) -> None:
        """Django would warn of keys that Memcached refuses, which this site never uses."""

    def _set(self: Any, key: str, value: bytes, timeout: float | None) -> None:
        while self._cache and self._has_expired(oldest := next(reversed(self._cache))):
            self._delete(oldest)
        super()._set(key, value, timeout)  # type: ignore[misc]

    def _cull(self: Any) -> None:
        """Django would drop the oldest third, which holds the counts that run for an hour."""
        for key in [key for key in self._cache if self._has_expired(key)]:
            self._delete(key)
        if len(self._cache) > self._max_entries * 2 // 3:
            super()._cull()  # type: ignore[misc]


def _or_in_memory(method: str) -> Callable[..., Any]:
    def call(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(RedisCache, method)(self, *args, **kwargs)
        except RedisError as error:
            logger.info("Redis does not answer, so this process counts alone: %r", error)
            return getattr(LocalCache("without-redis", {}), method)(*args, **kwargs)

    return call


class SharedCache(RedisCache):
    """While Redis is away, each process keeps its own counts and play goes on."""

    add = _or_in_memory("add")
    get = _or_in_memory("get")
    set = _or_in_memory("set")
    incr = _or_in_memory("incr")
    touch = _or_in_memory("touch")
    delete = _or_in_memory("delete")
