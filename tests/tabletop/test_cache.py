from tabletop.cache import LocalCache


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
