"""A game's own figures for a review, from a `statistics.py` beside its presenter."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from games.core.events import Event
from games.core.game import Game
from lobby.boards.registry import presenter_of


@dataclass(frozen=True)
class Statistics:
    """A table with a figure for each seat under each heading. Its words are the reader's."""

    title: str
    columns: Sequence[tuple[str, Sequence[float]]]
    note: str = ""


def statistics_of(game: Game[Any, Any], view: Any, events: Iterable[Event]) -> Sequence[Statistics]:
    """From a spectator's last view and all the events of a match that is over."""
    module = f"{presenter_of(game.name).app}.statistics"
    return import_module(module).statistics(view, events) if find_spec(module) else ()
