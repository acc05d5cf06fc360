"""Which language the terminal speaks."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress

import games
from games.core.catalogues import ENGLISH
from games.core.i18n import _, find_language


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=_known,
        metavar="CODE",
        help=_("such as de or en (default: the locale's)"),
    )


def speaking(asked: str | None) -> AbstractContextManager[None]:
    return games.language(asked or of_locale())


def named_in(command: str, arguments: Sequence[str]) -> str | None:
    """It is read before the other arguments, so that their help can be in it."""
    parser = ArgumentParser(command, add_help=False)
    add_argument(parser)
    code: str | None = parser.parse_known_args(arguments)[0].language
    return code


def of_locale() -> str:
    """By GNU's rules. Babel's `default_locale` puts LC_CTYPE before LANG, and LC_ALL too late."""
    values = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, values), "C")
    if _bare(locale) in ("C", "POSIX"):
        return ENGLISH
    for name in (*os.environ.get("LANGUAGE", "").split(":"), locale):
        with suppress(games.SetupError):
            return find_language(_bare(name))
    return ENGLISH


def _bare(locale: str) -> str:
    """de_DE, from de_DE.UTF-8 or de_DE@euro."""
    return locale.partition(".")[0].partition("@")[0]


def _known(name: str) -> str:
    try:
        return find_language(_bare(name))
    except games.SetupError as error:
        raise ArgumentTypeError(str(error)) from None
