"""The command line of `tabletop play`."""

import re
import textwrap
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path

import games
from games.core.options import Choice, Number, Option

SUMMARY = "Play a game against bots at the terminal. It needs no server or database."


class Parser(ArgumentParser):
    def __init__(self) -> None:
        super().__init__(
            "tabletop play", description=SUMMARY, formatter_class=RawDescriptionHelpFormatter
        )
        add_arguments(self)

    def format_help(self) -> str:
        self.epilog = _games_and_options()  # Only now, because it loads every game.
        return super().format_help()


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=f"one of {', '.join(games.names())}")
    add("--players", type=int, metavar="N", help="seats at the table, with the bots'")
    add("--humans", type=int, metavar="N", help="people who share the keyboard (default: 1)")
    add("--level", type=str.lower, choices=games.LEVELS, help="the bots' level (default: casual)")
    add("--seed", type=_seed, metavar="S", help="a number or text: the same seed, the same deal")
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule from the list below; repeat it for more",
    )
    add(
        "--setup",
        "--deck",
        action="append",
        default=[],
        metavar="NAME|FILE",
        help="what a seat brings, such as a starter deck or a deck's file; repeat it for each seat",
    )
    add("--no-header", action="store_true", help="do not show the table before each move")
    add("--save", type=Path, metavar="FILE", help="keep the game's record in this file")
    add("--resume", type=Path, metavar="FILE", help="go on from a record")


def _seed(text: str) -> int | str:
    return int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text


def _option(text: str) -> tuple[str, str]:
    key, sign, value = text.partition("=")
    if not sign:
        raise ArgumentTypeError(f"write it as KEY=VALUE, not {text!r:.40}")
    return key, value


def _games_and_options() -> str:
    lines = ["games, and their options:"]
    for game in map(games.get, games.names()):
        counts = dict.fromkeys((game.players[0], game.players[-1]))
        lines.append(f"\n  {game.name} ({' to '.join(map(str, counts))} players)")
        for option in game.options:
            default = "" if option.default is None else f" Default: {str(option.default).lower()}."
            text = f"{option.key}={_values(option)}  {option.help}{default}"
            lines += textwrap.wrap(text, 79, initial_indent=" " * 4, subsequent_indent=" " * 8)
    return "\n".join(lines)


def _values(option: Option) -> str:
    if isinstance(option, Number):
        return f"{option.low}..{option.high}"
    return "|".join(option.choices) if isinstance(option, Choice) else "true|false"
