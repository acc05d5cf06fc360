"""Finds the translations. A language is a gettext catalogue named after it, such as `de.po`."""

import codecs
import gettext
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, mofile, pofile

from games.core.errors import SetupError

ENGLISH = "en"
IN_SCRIPTS = "script"
"""The context of every message that a page's scripts use."""

_games = Path(__file__).resolve().parent.parent
# A wheel holds locale/ inside this package; a checkout has it beside it.
FOLDER = _games / "locale" if (_games / "locale").is_dir() else _games.parent / "locale"
_folders = [FOLDER]


class CatalogueError(SetupError):
    """A catalogue cannot be used. The message names its file."""


def add_folder(folder: Path) -> None:
    """Its catalogues add languages, and overrule the project's. Call it before any is read."""
    _folders.append(folder)


def languages() -> list[str]:
    """Those that the project or the host has a catalogue for, with English first."""
    found = {path.stem for folder in _folders for path in folder.glob("[!.]*.po")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def exists(language: str) -> bool:
    return language == ENGLISH or any(files(language))


@cache
def translations(language: str) -> gettext.NullTranslations:
    return gettext.GNUTranslations(BytesIO(compiled(language).mo))


class Compiled(NamedTuple):
    mo: bytes
    in_scripts: dict[Any, Any]


@cache
def compiled(language: str) -> Compiled:
    """All that is kept of a language, since Babel's catalogue takes ten times the memory."""
    catalogue, written = merged(language), BytesIO()
    mofile.write_mo(written, catalogue)
    in_scripts = {it.id: it.string for it in catalogue if it.context == IN_SCRIPTS}
    return Compiled(written.getvalue(), in_scripts)


def merged(language: str) -> Catalog:
    """What is translated in all of a language's catalogues. The later overrules the earlier."""
    whole = Catalog(language, fuzzy=False)
    for path in files(language):
        for message in read(path):
            forms = message.string if message.pluralizable else [message.string]
            if message.id and forms and all(forms) and not message.fuzzy:
                whole.delete(message.id, message.context)
                whole[message.id] = message
    return whole


def read(path: Path) -> Catalog:
    if not _is_code(path.stem):
        raise CatalogueError(f"{path} must be named after a language, as fr.po and pt_BR.po are.")
    try:
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        return pofile.read_po(BytesIO(data), path.stem, abort_invalid=True)
    except UnicodeError as error:
        raise CatalogueError(f"{path} cannot be read. Save it as UTF-8.") from error
    except (OSError, LookupError, ValueError, pofile.PoFileError) as error:
        raise CatalogueError(f"{path} cannot be read: {error}") from error


def _is_code(name: str) -> bool:
    with suppress(ValueError, UnknownLocaleError):
        return str(Locale.parse(name)) == name
    return False


def files(language: str) -> Iterator[Path]:
    of_games = (it for folders in folders_of_games().values() for it in folders)
    paths = (folder / f"{language}.po" for folder in (*of_games, *_folders))
    return (path for path in paths if path.is_file())


@cache
def folders_of_games() -> dict[str, list[Path]]:
    """A game in another package keeps its catalogues in that package's `locale` folder."""
    return {
        entry.name: [Path(it, "locale") for it in spec.submodule_search_locations or ()]
        for entry in entry_points(group="tabletop.games")
        if (spec := find_spec(entry.module.partition(".")[0]))
    }
