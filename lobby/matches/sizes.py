"""How a table's options and its number of players bear on each other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import games
from games.core.game import Game
from games.core.options import Options


def sizes_for(game: Game[Any, Any], options: Mapping[str, Any]) -> list[int]:
    """The numbers of players that can play with these options."""
    sizes = []
    for size in game.players:
        with suppress(games.SetupError):
            game.check_options(options, size)
            sizes.append(size)
    return sizes


def for_any_size(game: Game[Any, Any], options: Mapping[str, Any], size: int) -> Options:
    """The options without what only followed from this size, for a table that fewer may start."""
    chosen = dict(options)
    for key in [option.key for option in game.options if option.default is None]:
        left_open = {**chosen, key: None}
        usual = {it: game.check_options(left_open, it)[key] for it in sizes_for(game, left_open)}
        if usual.get(size) == chosen.get(key) and len(set(usual.values())) > 1:
            chosen = left_open
    return chosen
