"""Reads every language as the site starts, so that no request waits for one or finds it broken."""

from django.core.management import CommandError

from games.core import catalogues
from games.core.catalogues import CatalogueError
from lobby.languages import active
from tabletop import extraction


def load() -> None:
    try:
        for code in active.available():
            _check(code)
            with active.override(code):
                catalogues.translations(code)
    except CatalogueError as error:
        raise CommandError(error) from error
    except OSError as error:
        raise CommandError(f"Cannot write the compiled catalogues: {error}") from error


def _check(code: str) -> None:
    """The project's own catalogues were checked before they were released."""
    for path in catalogues.files(code):
        if path.parent == catalogues.FOLDER:
            continue
        if mistakes := extraction.mistakes(catalogues.read(path)):
            raise CatalogueError(f"{path}: The translation of {mistakes[0]}")
