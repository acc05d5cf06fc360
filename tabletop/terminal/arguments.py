"""The command line of `tabletop play`."""

import re
import textwrap
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path

import games
from games.core.i18n import _, lazy, ngettext
from games.core.options import Choice, Number, Option
from tabletop.terminal import languages

SUMMARY = lazy("Play a game against bots at the terminal. It needs no server or database.")


class Parser(ArgumentParser):
    def __init__(self) -> None:
        super().__init__(
            "tabletop play", description=str(SUMMARY), formatter_class=RawDescriptionHelpFormatter
        )
        add_arguments(self)

    def format_help(self) -> str:
        self.epilog = _games_and_options()  # Only now, because it loads every game.
        return super().format_help()


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=_("one of {games}", games=", ".join(games.names())))
    add("--players", type=int, metavar="N", help=_("seats at the table, with the bots'"))
    add("--humans", type=int, metavar="N", help=_("people who share the keyboard (default: 1)"))
    add(
        "--level", type=str.lower, choices=games.LEVELS, help=_("the bots' level (default: casual)")
    )
    add("--seed", type=_seed, metavar="S", help=_("a number or text: the same seed, the same deal"))
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=_("a house rule from the list below; repeat it for more"),
    )
    add(
        "--setup",
        "--deck",
        action="append",
        default=[],
        metavar="NAME|FILE",
        help=_(
            "what a seat brings, such as a starter deck or a deck's file; repeat it for each seat"
        ),
    )
    add("--no-header", action="store_true", help=_("do not show the table before each move"))
    add("--save", type=Path, metavar="FILE", help=_("keep the game's record in this file"))
    languages.add_argument(parser)
    add("--resume", type=Path, metavar="FILE", help=_("go on from a record"))


def _seed(text: str) -> int | str:
    return int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text


def _option(text: str) -> tuple[str, str]:
    key, sign, value = text.partition("=")
    if not sign:
        raise ArgumentTypeError(_("write it as KEY=VALUE, not {given}", given=f"{text!r:.40}"))
    return key, value


def _games_and_options() -> str:
    lines = [_("games, and their options:")]
    for game in map(games.get, games.names()):
        lines.append(f"\n  {game.name} ({_players(game.players[0], game.players[-1])})")
        for option in game.options:
            text = f"{option.key}={_values(option)}  {option.help}"
            if option.default is not None:
                text += " " + _("Default: {value}.", value=str(option.default).lower())
            lines += textwrap.wrap(text, 79, initial_indent=" " * 4, subsequent_indent=" " * 8)
    return "\n".join(lines)


def _players(fewest: int, most: int) -> str:
    if fewest < most:
        return _("{fewest} to {most} players", fewest=fewest, most=most)
    return ngettext("{count} player", "{count} players", most)


def _values(option: Option) -> str:
    if isinstance(option, Number):
        return f"{option.low}..{option.high}"
    return "|".join(option.choices) if isinstance(option, Choice) else "true|false"
