from datetime import timedelta

from django.utils import timezone

from lobby.matchmaking.models import Seek
from lobby.work import heartbeat


def test_a_seek_lapses_on_time_though_the_clock_was_set_back(ada, wait, time_machine):
    wait()
    left = timedelta(seconds=12)
    Seek.objects.create(
        player=ada, game="whot", pace="live", size=2, good_until=timezone.now() + left
    )
    time_machine.shift(timedelta(hours=-1))
    heartbeat.beat()
    assert Seek.objects.get().good_until - timezone.now() == left
