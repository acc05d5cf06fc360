"""Finds how a game is drawn."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from games.core.display import Display
from games.core.game import Game


def display_of(game: Game[Any, Any]) -> Display:
    """The `terminal` module beside the game's declaration, or else the plain display."""
    package = type(game).__module__.rpartition(".")[0]
    if not package or not find_spec(f"{package}.terminal"):
        return Display()
    display: Display = import_module(f"{package}.terminal").DISPLAY
    return display
