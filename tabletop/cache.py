"""The caches, which hold the counts behind rate limits."""

import heapq
import logging
import threading
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import BlockingConnectionPool, RedisError

logger = logging.getLogger(__name__)

MOST_COUNTS = 20_000
CLOCK_SKEW_SECONDS = 10
"""How far ahead another machine's clock may be."""

# Django makes a cache object for each request, so what must outlast one is kept here.
_lock = threading.Lock()
_expiries: dict[str, list[tuple[float, str]]] = {}
_pools: dict[str, BlockingConnectionPool] = {}


class _Dated(NamedTuple):
    set_at: float
    value: Any


class DatedCache(BaseCache):
    """Forgets what was set in the future, as it seems once the clock is set back.

    allauth keeps the time of each attempt, and would hold a limit until the clock caught up.
    """

    def set(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        # Numbers stay bare, so that `incr` can add to them.
        dated = value if isinstance(value, int) else _Dated(time.time(), value)
        super().set(key, dated, timeout, version)

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        found = super().get(key, default, version)
        if not isinstance(found, _Dated):
            return found
        if found.set_at <= time.time() + CLOCK_SKEW_SECONDS:
            return found.value
        self.delete(key, version)
        return default


class LocalCache(DatedCache, LocMemCache):
    """Deletes counts as they expire.

    Django keeps them until it is full, and then drops the oldest third. Each second makes new
    counts, so that third would hold those that run for an hour.
    """

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, {"OPTIONS": {"MAX_ENTRIES": MOST_COUNTS}, **params})
        self._expiries = _expiries.setdefault(name, [])

    def validate_key(self, key: str) -> None:
        """Django would warn of keys that Memcached refuses, which this site never uses."""

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        with _lock:
            while self._expiries and self._expiries[0][0] <= time.time():
                _, old = heapq.heappop(self._expiries)
                if old not in self:  # It may have been set again since.
                    self.delete(old)
            is_new = super().add(key, value, timeout, version)
            if is_new and (expiry := self.get_backend_timeout(timeout)):
                heapq.heappush(self._expiries, (expiry, key))
        return is_new


class SharedPool(BlockingConnectionPool):
    """One pool for the process, where Django would open one for each request and close none."""

    @classmethod
    def from_url(cls, url: str, **options: Any) -> Any:
        with _lock:
            if url not in _pools:
                _pools[url] = BlockingConnectionPool.from_url(url, **options)
            return _pools[url]


class _DatedRedisCache(DatedCache, RedisCache):
    pass


def _or_in_memory(method: str) -> Callable[..., Any]:
    def call(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(_DatedRedisCache, method)(self, *args, **kwargs)
        except RedisError as error:
            logger.info("Redis does not answer, so this process counts alone: %r", error)
            return getattr(LocalCache("without-redis", {}), method)(*args, **kwargs)

    return call


class SharedCache(_DatedRedisCache):
    """While Redis is away, each process keeps its own counts and play goes on."""

    add = _or_in_memory("add")
    get = _or_in_memory("get")
    get_many = _or_in_memory("get_many")
    set = _or_in_memory("set")
    incr = _or_in_memory("incr")
    touch = _or_in_memory("touch")
    delete = _or_in_memory("delete")
