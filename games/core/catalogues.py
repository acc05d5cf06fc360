"""Finds the translations. A language is a gettext catalogue named after it, such as `de.po`."""

import gettext
from collections.abc import Iterator
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

ENGLISH = "en"
IN_SCRIPTS = "script"
"""The context of every message that a page's scripts use."""

_games = Path(__file__).resolve().parent.parent
# A wheel holds locale/ inside this package; a checkout has it beside it.
FOLDER = _games / "locale" if (_games / "locale").is_dir() else _games.parent / "locale"
_folders = [FOLDER]


def add_folder(folder: Path) -> None:
    """Its catalogues add languages, and overrule the project's. Call it before any is read."""
    _folders.append(folder)


def languages() -> list[str]:
    """Those that the project or the host has a catalogue for, with English first."""
    found = {path.stem for folder in _folders for path in folder.glob("*.po")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def exists(language: str) -> bool:
    return language == ENGLISH or any(_files(language))


@cache
def translations(language: str) -> gettext.NullTranslations:
    return gettext.GNUTranslations(BytesIO(compiled(language)))


def compiled(language: str) -> bytes:
    """As a `.mo` file."""
    written = BytesIO()
    mofile.write_mo(written, merged(language))
    return written.getvalue()


@cache
def merged(language: str) -> Catalog:
    """What is translated in all of a language's catalogues. The later overrules the earlier."""
    whole = Catalog(language, fuzzy=False)
    for path in _files(language):
        for message in read(path):
            forms = message.string if message.pluralizable else [message.string]
            if message.id and forms and all(forms) and not message.fuzzy:
                whole.delete(message.id, message.context)  # type: ignore[arg-type]
                whole[message.id] = message
    return whole


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, path.stem, abort_invalid=True)


def _files(language: str) -> Iterator[Path]:
    paths = (folder / f"{language}.po" for folder in (*_folders_of_games(), *_folders))
    return (path for path in paths if path.is_file())


@cache
def _folders_of_games() -> list[Path]:
    """A game in another package keeps its catalogues in that package's `locale` folder."""
    packages = [it.module.partition(".")[0] for it in entry_points(group="tabletop.games")]
    specs = filter(None, map(find_spec, packages))
    return [Path(it, "locale") for spec in specs for it in spec.submodule_search_locations or ()]
