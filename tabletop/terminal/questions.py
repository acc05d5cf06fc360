"""What a game asks before the deal, of a player who gave no flags."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import games
from games.core.game import Game
from games.core.i18n import _
from games.core.options import Options
from tabletop.terminal.displays import display_of
from tabletop.terminal.prompt import check_for_quit
from tabletop.terminal.screen import Screen

T = TypeVar("T")


def ask_for_table(game: Game[Any, Any], screen: Screen) -> tuple[int, Options]:
    """The number of players, and the options. An empty line takes the usual answer."""
    display, players = display_of(game), game.default_players
    if display.asks_for_players:
        text = _(
            "How many play, with the bots? {fewest} to {most}.",
            fewest=game.players[0],
            most=game.players[-1],
        )
        players = _ask(screen, text, players, partial(_read_players, game))
    options: Options = {}
    for key, question in display.asks_for_options.items():
        usual = game.check_options(options, players)[key]
        read = partial(_read_option, game, players, options, key)
        options[key] = _ask(screen, str(question), usual, read)
    return players, options


def _ask(screen: Screen, text: str, usual: T, read: Callable[[str], T]) -> T:
    screen.say(text, "bold")
    while True:
        line = screen.read(f"[{usual}] > ").strip()
        check_for_quit(line)
        try:
            return read(line) if line else usual
        except games.SetupError as error:
            screen.say(str(error), "red")


def _read_players(game: Game[Any, Any], line: str) -> int:
    return game.check_players(int(line) if line.isdecimal() and len(line) < 10 else line)


def _read_option(game: Game[Any, Any], players: int, chosen: Options, key: str, line: str) -> Any:
    return game.check_options({**chosen, key: line}, players)[key]
