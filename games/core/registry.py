"""Finds the games: each folder beside `core`, and each `tabletop.games` entry point."""

import pkgutil
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from games.core.errors import SetupError
from games.core.game import Game
from games.core.i18n import _

_GROUP = "tabletop.games"


@cache
def _sources() -> dict[str, EntryPoint]:
    folders = pkgutil.iter_modules([str(Path(__file__).parent.parent)])
    built_in = [
        EntryPoint(folder.name, f"games.{folder.name}:GAME", _GROUP)
        for folder in folders
        if folder.ispkg and folder.name != "core"
    ]
    return {source.name: source for source in (*entry_points(group=_GROUP), *built_in)}


@cache
def _load(name: str) -> Game[Any, Any]:
    game: Game[Any, Any] = _sources()[name].load()
    return game


def names() -> list[str]:
    return sorted(_sources())


def get(name: str) -> Game[Any, Any]:
    """A game's declaration: its title, player counts and options."""
    key = name.strip().lower() if isinstance(name, str) else None
    if key is None or key not in _sources():
        why = _("There is no game {given}. The games are {games}.")
        raise SetupError(why.format(given=f"{name!r:.40}", games=", ".join(names())))
    return _load(key)
