"""`tabletop conformance`: runs the suite on one game, on a site that is then thrown away."""

import argparse
import os
import sys
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import games
from lobby.boards import board_apps

if TYPE_CHECKING:
    import pytest

_SUITE = Path(__file__).parent
_SERVICES = ("DATABASE_URL", "REDIS_URL", "EMAIL_URL")


@dataclass(eq=False)
class _OneGame:
    """A pytest plugin. `-k` would also match the game's name within the names of tests."""

    name: str

    def pytest_collection_modifyitems(self, items: "list[pytest.Function]") -> None:
        items[:] = [item for item in items if item.callspec.params["name"] == self.name]


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="tabletop conformance",
        description="Test an installed game's rules, and its board if it has one.",
    )
    parser.add_argument("game", metavar="GAME", help=", ".join(games.names()))
    parser.add_argument(
        "for_pytest", metavar="...", nargs=argparse.REMAINDER, help="options for pytest, such as -x"
    )
    asked = parser.parse_args(arguments)
    try:
        name = games.get(asked.game).name
    except games.SetupError as error:
        sys.exit(f"tabletop: {error}")
    if not all(map(find_spec, ("hypothesis", "pytest", "pytest_django"))):
        sys.exit("tabletop: The suite needs the extra `test`: pytest, pytest-django, hypothesis.")
    files = ["test_rules.py", "test_search.py"]
    if name in board_apps().values():
        files.append("test_board.py")
    else:
        print(f"No tabletop.boards entry point is named {name}, so only its rules are tested.")
    sys.exit(_run(name, files, asked.for_pytest))


def _run(name: str, files: list[str], options: list[str]) -> int:
    import pytest

    # The environment may point to a real site.
    for variable in [*os.environ]:
        if variable.startswith("TABLETOP_") or variable in _SERVICES:
            del os.environ[variable]
    with tempfile.TemporaryDirectory(prefix="tabletop-", ignore_cleanup_errors=True) as folder:
        os.environ["TABLETOP_DATA"] = folder
        # The author's own pytest settings and fixtures are for other tests.
        alone = ["-c", os.devnull, f"--rootdir={_SUITE}", "--noconftest", "-p", "no:cacheprovider"]
        paths = [str(_SUITE / file) for file in files]
        arguments = [*alone, "--import-mode=importlib", "--ds=tabletop.settings", *paths, *options]
        return pytest.main(arguments, plugins=[_OneGame(name)])
