from concurrent.futures import ThreadPoolExecutor

from lobby.members import presence


def test_many_who_arrive_at_once_are_all_here_in_a_shared_cache(redis, settings):
    shared = {"BACKEND": "tabletop.cache.SharedCache", "LOCATION": redis.url}
    settings.CACHES = {"default": shared}
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(presence.note, [*range(1, 41)] * 2))
    presence.forget(7)
    assert presence.recent_ids() == set(range(1, 41)) - {7}
