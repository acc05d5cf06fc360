from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile
from django.conf import settings
from django.core.management import BaseCommand, CommandError

import games
import lobby
import tabletop
from games.core import catalogues
from tabletop import extraction

MOST_FAULTS_SHOWN = 20


def own_source() -> list[Path]:
    packages = [Path(package.__path__[0]) for package in (games, lobby, tabletop)]
    others = [Path(settings.STATICFILES_DIRS[0]).with_name(it) for it in ("templates", "static")]
    return packages + [it for it in others if it.parent not in packages]


class Command(BaseCommand):
    """In place of Django's own, which needs GNU gettext and reads neither Jinja nor card sets."""

    help = "Start a language's catalogue or bring it up to date, and list what is wrong in it."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", help="Its code, such as fr or pt_BR.")
        parser.add_argument(
            "package", nargs="?", type=Path, help="A game's package. By default, the whole site."
        )
        parser.add_argument("--check", action="store_true", help="Write nothing; fail on a fault.")

    def handle(self, language: str, package: Path | None, check: bool, **options: Any) -> None:
        try:
            code = str(Locale.parse(language.replace("-", "_")))
        except (ValueError, UnknownLocaleError):
            raise CommandError(f"{language!r} is not the code of a language, as fr is.") from None
        if code == catalogues.ENGLISH:
            raise CommandError("The messages are written in English, so it needs no catalogue.")
        if package and not (package / "__init__.py").is_file():
            raise CommandError(f"{package} is no package. Name the folder with the __init__.py.")
        path = self.folder_for(code, package) / f"{code}.po"
        try:
            catalogue = catalogues.read(path) if path.exists() else _new_catalogue(code, package)
        except catalogues.CatalogueError as error:
            raise CommandError(error) from error
        found = extraction.messages_in([package.resolve()] if package else own_source())
        catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
        if not check:
            _write(catalogue, path)
        faults = extraction.faults(catalogue)
        for fault in faults[:MOST_FAULTS_SHOWN]:
            self.stdout.write(fault)
        summary = f"{path}: {len(faults)} of {len(catalogue)} messages need work."
        if faults and check:
            raise CommandError(summary)
        self.stdout.write(summary)

    def folder_for(self, code: str, package: Path | None) -> Path:
        """A host's own language goes with the site's data, where an upgrade leaves it alone."""
        if package:
            return package / "locale"
        is_built_in = (catalogues.FOLDER / f"{code}.po").exists()
        return catalogues.FOLDER if is_built_in else settings.DATA_FOLDER / "locale"


def _new_catalogue(code: str, package: Path | None) -> Catalog:
    project = package.resolve().name if package else "Tabletop"
    catalogue = Catalog(code, header_comment="", project=project, fuzzy=False)
    # In place of Babel's made-up addresses.
    catalogue.version = catalogue.msgid_bugs_address = ""
    catalogue.last_translator = catalogue.language_team = ""
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def _write(catalogue: Catalog, path: Path) -> None:
    """The translations are someone's work, so the old file stays until the new one is whole."""
    draft = path.with_name(f".{path.name}")
    try:
        path.parent.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            pofile.write_po(file, catalogue, 100, ignore_obsolete=True, include_lineno=False)
        draft.replace(path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
