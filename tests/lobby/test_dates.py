from datetime import timedelta

from django.utils import timezone

from lobby.dates import ago
from lobby.languages import active


def test_an_age_is_in_one_unit_and_in_the_case_that_the_language_asks_for():
    moments = [timezone.now() - timedelta(hours=hours) for hours in (0, 1, 75)]
    assert list(map(ago, moments)) == ["just now", "1 hour ago", "3 days ago"]
    with active.override("de"):
        assert list(map(ago, moments[1:])) == ["vor 1 Stunde", "vor 3 Tagen"]
