"""From the command line to a game, and out of it again with nothing lost."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

import msgspec

import games
from games.core.game import Setup
from games.core.i18n import _
from games.core.words import listed
from lobby.replays.files import read_fields
from tabletop.terminal import files, languages
from tabletop.terminal.arguments import Parser
from tabletop.terminal.displays import display_of
from tabletop.terminal.files import CannotUse
from tabletop.terminal.prompt import COMMANDS, Prompt, Quit
from tabletop.terminal.questions import ask_for_table
from tabletop.terminal.screen import Screen
from tabletop.terminal.sitting import Company, Sitting


class _Saved(msgspec.Struct):
    terminal: Company = Company()


def main(arguments: Sequence[str]) -> None:
    with languages.speaking(languages.named_in("tabletop play", arguments)):
        run(Parser().parse_args(arguments))


def run(asked: Namespace) -> None:
    try:
        with languages.speaking(asked.language), suppress(Quit, EOFError, KeyboardInterrupt):
            screen = Screen()
            _play(_resumed(asked) if asked.resume else _new(asked, screen), asked, screen)
    except (CannotUse, games.SetupError) as error:
        sys.exit(f"tabletop play: {error}")
    except games.RecordError as error:
        sys.exit(f"tabletop play: {asked.resume}: {error}")


def _play(sitting: Sitting, asked: Namespace, screen: Screen) -> None:
    table = sitting.table

    def save() -> None:
        if asked.save:
            files.save_record(asked.save, sitting.record())

    def save_or_warn() -> None:
        try:
            save()
        except CannotUse as error:
            screen.say(str(error), "red")

    is_going_on = asked.resume and asked.save and asked.save.resolve() == asked.resume.resolve()
    if asked.save and not is_going_on and (copy := files.keep_earlier(asked.save)):
        screen.say(_("What was in {path} is now in {copy}.", path=asked.save, copy=copy))
    save()  # A file that cannot be written is better found before the game than after it.
    screen.say(
        _("{game}, for {players} players", game=table.game.title, players=table.players), "bold"
    )
    screen.say(str(COMMANDS))
    try:
        Prompt(sitting, screen, has_header=not asked.no_header).play_to_the_end(save_or_warn)
    except (Quit, EOFError, KeyboardInterrupt):
        screen.say("\n" + _("Goodbye."))
    finally:
        save()
    if asked.save:
        screen.say(_("Saved in {path}.", path=asked.save))
    if asked.save and table.result is None:
        path = shlex.quote(str(asked.save))
        screen.say(_("To go on: {command}", command=f"tabletop play --resume {path} --save {path}"))


def _new(asked: Namespace, screen: Screen) -> Sitting:
    if asked.game is None:
        raise CannotUse(_("Name a game: {games}.", games=listed(games.names(), "or")))
    game = games.get(asked.game)
    players, options = asked.players, dict(asked.option)
    if screen.is_typed and _has_no_flags(asked):
        players, options = ask_for_table(game, screen)
    if players is None:
        players = min(max(game.default_players, asked.humans or 0), game.players[-1])
    if len(asked.setup) > game.check_players(players):
        raise CannotUse(_("There are more setups than the {players} seats.", players=players))
    setups: list[Setup | None] = [None] * players
    for seat, given in enumerate(asked.setup):
        try:
            setups[seat] = game.check_setup(display_of(game).setup(files.read_setup(given)))
        except ValueError as error:
            raise CannotUse(f"{given:.200}: {error}") from error
    table = games.start(game.name, players, asked.seed, options, setups=setups)
    return _seated(table, Company(), asked)


def _has_no_flags(asked: Namespace) -> bool:
    """But for the language, which says nothing about the game."""
    bare = vars(Parser().parse_args([]))
    return all(getattr(asked, key) == bare[key] for key in bare.keys() - {"game", "language"})


def _resumed(asked: Namespace) -> Sitting:
    if asked.players is not None or asked.seed is not None or asked.option or asked.setup:
        raise CannotUse(
            _("A record has its own players, seed, options and setups. Leave them out.")
        )
    record = files.read_record(asked.resume)
    table = games.replay(record)
    if asked.game and games.get(asked.game) is not table.game:
        raise CannotUse(
            _(
                "{path} is a game of {game}, not of {given}.",
                path=asked.resume,
                game=table.game.name,
                given=asked.game,
            )
        )
    return _seated(table, read_fields(record, _Saved).terminal, asked)


def _seated(table: games.Table, usual: Company, asked: Namespace) -> Sitting:
    humans = usual.humans if asked.humans is None else asked.humans
    if not 0 <= humans <= table.players:
        raise CannotUse(
            _("--humans must be from 0 to the {players} players.", players=table.players)
        )
    return Sitting(table, Company(humans, asked.level or usual.level))
