"""The `tabletop` command: Django's commands and the project's own."""

import os
import sys

HELP = """\
usage: tabletop COMMAND [ARGUMENTS]

Tabletop games, on a site that you host or at this terminal.

commands:
  serve            Run the site: pages, sockets and due work, all in one.
  play GAME        Play against bots at the terminal. It needs no server or database.
  arena GAME BOT BOT...
                   Play bots against each other, and say which is better.
  verify FILE      Replay a match's record, and check its deal and its result.
  conformance GAME Test a game's rules and board. It needs tabletop[test].
  createsuperuser  Make an account that can open /admin/.
  changepassword NAME
                   Set a new password for an account.
  token NAME       Print a new API token for an account.
  worker           Run due work alone, beside `serve --no-worker`.
  backup FILE      Write a consistent copy of the site, which may be running.
  restore FILE     Put a backup in place.
  migrate          Bring the database up to date, as `serve` does by itself.
  makemessages LANGUAGE
                   Start or update the catalogue of a language.
  help             List these with Django's own commands.

options:
  -h, --help       Show this. After a command, explain that command.
  --version        Show the version."""


def main() -> None:
    """Setting Django up is slow and makes a data folder, so what can do without it comes first."""
    match sys.argv[1:]:
        case [] | ["-h" | "--help"]:
            print(HELP)
        case ["--version" | "version"]:
            print(f"tabletop {_version()}")
        case ["play", *arguments]:
            from tabletop.terminal import play

            play.main(arguments)
        case ["arena", *arguments]:
            from tabletop import arena

            arena.main(arguments)
        case ["verify", *arguments]:
            from tabletop.terminal import verify

            verify.main(arguments)
        case ["conformance", *arguments]:
            from tabletop.conformance import command

            command.main(arguments)
        case _:
            _run_with_django()


def _version() -> str:
    import tomllib
    from importlib.metadata import version
    from pathlib import Path

    # A checkout need not be installed, and may be ahead of what is.
    checkout = Path(__file__).resolve().parent.parent
    if (checkout / "manage.py").exists() and (project := checkout / "pyproject.toml").exists():
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    return version("tabletop")


def _run_with_django() -> None:
    from tabletop import garbage

    garbage.collect_seldom()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError

    try:
        django.setup()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"tabletop: {error}")
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        from tabletop import schema

        sys.exit(f"tabletop: {schema.in_words(error)}")
