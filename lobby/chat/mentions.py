"""Whom a line names, with or without an @."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import games
from lobby.accounts.folding import fold
from lobby.accounts.models import Player
from lobby.languages import active
from lobby.typed import unisolated


def mentioned(text: str, players: Iterable[Player]) -> set[Player]:
    """The longest name is tried first, so that "Anna Maria" does not call Anna too."""
    by_name = {fold(name): player for player in players for name in _names_of(player)}
    line, found = fold(text), set()
    for name in sorted(by_name, key=len, reverse=True):
        for hit in list(re.finditer(re.escape(name), line)):
            before, after = line[: hit.start()], line[hit.end() :]
            if not _runs_on(name[0], before[-1:]) and not _runs_on(name[-1], after[:1]):
                found.add(by_name[name])
                line = before + " " * len(name) + after
    return found


def _names_of(player: Player) -> Iterator[str]:
    """A guest's name begins with a word in the language of whoever wrote the line."""
    for code in active.available():
        with games.language(code):
            name = unisolated(str(player))
        yield name


def _runs_on(edge: str, neighbour: str) -> bool:
    if not neighbour or unicodedata.category(neighbour)[0] not in "LNM":
        return False
    # Chinese, Japanese and Korean put no space beside a name.
    return all(unicodedata.east_asian_width(it) != "W" for it in (edge, neighbour))
