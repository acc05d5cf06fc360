import pytest


@pytest.mark.parametrize(
    ("seconds", "asked", "stops"),
    [(3600, None, True), (3600, False, False), (86400, None, False), (86400, True, True)],
)
def test_a_program_sets_and_reads_whether_clocks_stop_at_night(api, ada, seconds, asked, stops):
    opened = api(ada).open(pace="turn", turn_seconds=seconds, stops_at_night=asked)
    assert opened.json()["stops_at_night"] is stops
