"""The timelines last looked at in this process. They hold secrets, so they stay in it."""

import threading
from collections import OrderedDict

from lobby.replays.timeline import Timeline

MOST_TIMELINES = 200
MOST_MOVES = 200_000

_timelines: OrderedDict[str, Timeline] = OrderedDict()
_lock = threading.Lock()


def find(key: str) -> Timeline | None:
    with _lock:
        if key in _timelines:
            _timelines.move_to_end(key)
        return _timelines.get(key)


def keep(key: str, timeline: Timeline) -> Timeline:
    with _lock:
        _timelines[key] = timeline
        _timelines.move_to_end(key)
        while len(_timelines) > MOST_TIMELINES or _moves() > MOST_MOVES:
            _timelines.popitem(last=False)
    return timeline


def clear() -> None:
    with _lock:
        _timelines.clear()


def _moves() -> int:
    return sum(timeline.length for timeline in _timelines.values())
