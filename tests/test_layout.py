import re

import pytest

import games
from tests.server import ROOT

SOURCE = [
    path.relative_to(ROOT)
    for folder in ("games", "lobby", "tabletop", "templates", "static")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".html", ".jinja", ".js", ".css")
]


@pytest.mark.parametrize("game", games.names())
def test_no_code_outside_a_games_own_folders_names_it(game):
    naming = [
        str(path)
        for path in SOURCE
        if game not in path.parts and re.search(rf"(?i)\b{game}\b", (ROOT / path).read_text())
    ]
    assert naming == []
