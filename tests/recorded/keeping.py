"""Keeps a small site of this release, with a match of each game in progress.

    python -m tests.recorded.keeping

It never writes over a file: each stands for the sites that its release stored.
"""

import sys
import tempfile
import tomllib
from pathlib import Path

from tests.recorded.recording import own_games
from tests.server import ROOT, Server

FOLDER = Path(__file__).parent
PEOPLE = ("Ada", "Ben")
MOVES_MADE = 12


def fill():
    """Runs inside the site."""
    from tests import cast
    from tests.lobby.replays import dealt

    ada, ben = map(cast.player, PEOPLE)
    finished = dealt.play(dealt.match(ada, ben))
    for game in own_games():
        dealt.play(dealt.match(ada, ben, game=game.name), MOVES_MADE)
    page = cast.client_of(ada)
    page.post("/games/gwent/decks/new/", {"starter": "legion"}, HTTP_HOST="localhost")
    page.post(f"/matches/{finished}/chat/", {"text": "Well played"}, HTTP_HOST="localhost")


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    backup = FOLDER / f"site-{version}.zip"
    if backup.exists():
        sys.exit(f"{backup.name} exists already.")
    with tempfile.TemporaryDirectory() as data:
        site = Server(data)
        site.manage("migrate")
        site.manage("shell", "-c", "from tests.recorded.keeping import fill; fill()")
        site.manage("backup", backup)


if __name__ == "__main__":
    main()
