"""`tabletop arena`: plays bots against each other, and says how sure the outcome is."""

import inspect
import pkgutil
import secrets
import shlex
import sys
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from babel.numbers import format_percent
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

import games
from games.core import arena
from games.core.chance import Chance
from games.core.i18n import _, current_locale, lazy, ngettext, pgettext
from tabletop.terminal import languages
from tabletop.terminal.files import CannotUse

COMMAND = "tabletop arena"
SUMMARY = lazy("Play bots against each other, each deal from every seat. It needs no database.")
GAMES = 120
"""So that from two to six bots sit in each seat equally often."""


def main(arguments: Sequence[str]) -> None:
    with languages.speaking(languages.named_in(COMMAND, arguments)):
        asked = _parser().parse_intermixed_args(arguments)
        try:
            _run(asked)
        except (CannotUse, games.SetupError) as error:
            sys.exit(f"{COMMAND}: {error}")
        except arena.BotFault as fault:
            if fault.__cause__:
                traceback.print_exception(fault.__cause__)
            sys.exit(f"{COMMAND}: {_in_words(fault, asked)}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(COMMAND, description=str(SUMMARY))
    add = parser.add_argument
    add("game", metavar="GAME", help=_("one of {games}", games=", ".join(games.names())))
    levels = ", ".join(games.LEVELS)
    add("bots", nargs="+", metavar="BOT", help=_("{levels}, or module:name", levels=levels))
    add("--games", type=int, default=GAMES, metavar="N", help=_("(default: {value})", value=GAMES))
    add(
        "--seed",
        default=secrets.token_hex(3),
        metavar="S",
        help=_("a number or text: the same seed, the same deal"),
    )
    add("--option", action="append", default=[], metavar="KEY=VALUE", help=_("a house rule"))
    add(
        "--effort",
        type=float,
        default=1.0,
        metavar="X",
        help=_("how long an expert thinks: 0.1 is a tenth of the usual"),
    )
    languages.add_argument(parser)
    return parser


def _run(asked: Namespace) -> None:
    game = games.get(asked.game)
    options = dict(option.partition("=")[::2] for option in asked.option)
    game.check_options(options, game.check_players(len(asked.bots)))
    if asked.games < 1 or not 0 < asked.effort < inf:
        raise CannotUse(_("--games and --effort must be more than 0."))
    bots = [
        _imported(bot) if ":" in bot else arena.level(game.name, bot, asked.effort)
        for bot in asked.bots
    ]
    playing = arena.play(game.name, bots, asked.games, asked.seed, options)
    bar = Console(stderr=True)
    results: list[list[float]] = []
    with suppress(KeyboardInterrupt):  # The games so far are worth a report.
        if sys.stderr.isatty():
            playing = iter(track(playing, game.title, asked.games, console=bar, transient=True))
        results.extend(playing)
    if results:
        _report(game.title, asked, arena.shares(results))


def _imported(name: str) -> arena.Maker:
    """A class is made anew for each game. An object with `choose`, or a function, is shared."""
    sys.path.insert(0, str(Path.cwd()))
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise CannotUse(_("Cannot load {bot}: {error}", bot=name, error=error)) from error
    if not hasattr(found, "choose") and not inspect.isfunction(found):
        raise CannotUse(_("{bot} is no function, and has no method choose.", bot=name))

    is_class = inspect.isclass(found)

    def make(seed: str) -> Any:
        if not is_class:
            return found if hasattr(found, "choose") else SimpleNamespace(choose=found)
        takes_chance = "chance" in inspect.signature(found).parameters
        return found(chance=Chance.from_seed(seed, "bot")) if takes_chance else found()

    return make


def _report(title: str, asked: Namespace, shares: Sequence[arena.Share]) -> None:
    heading = ngettext(
        "{game}: {count} game, seed {seed}",
        "{game}: {count} games, seed {seed}",
        shares[0].games,
        game=title,
        seed=asked.seed,
    )
    print(heading)
    table = Table(_("Bot"), box=None, pad_edge=False)
    for column in pgettext("share of games", "Won"), _("95% interval"):
        table.add_column(column, justify="right")
    for bot, share in zip(asked.bots, shares, strict=True):
        table.add_row(Text(bot), _percent(share.mean), " – ".join(map(_percent, share.interval)))
    Console().print(table)


def _percent(share: float) -> str:
    return format_percent(share, "0.0%", current_locale())


def _in_words(fault: arena.BotFault, asked: Namespace) -> str:
    seed = fault.table.record()["seed"]
    return _(
        "{bot} failed in seat {seat} at move {number}, with the seed {seed}. {why}\n"
        "To see it again, add {arguments}",
        bot=asked.bots[fault.bot],
        seat=fault.seat,
        number=fault.table.version + 1,
        seed=seed,
        why=fault,
        arguments=shlex.join([f"--seed={seed}", f"--games={len(asked.bots)}"]),
    )
