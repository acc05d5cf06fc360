"""Whom a line names, with or without an @."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from django.db.models import Q

import games
from lobby.accounts import names
from lobby.accounts.folding import fold
from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.chat.rooms import ChatRoom
from lobby.languages import active
from lobby.typed import unisolated

LINES_OF_A_CONVERSATION = 30
MOST_MENTIONS = 10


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


def mentioned_in(room: ChatRoom, line: Line) -> set[Player]:
    """Any word may be some member's name, so only those who have lately spoken need no @."""
    after_signs = fold(line.text).split("@")[1 : MOST_MENTIONS + 1]
    called = {it[:end] for it in after_signs for end in range(1, 2 * names.MAX_LENGTH)}
    earlier = Line.objects.in_room(room.key).filter(pk__lt=line.pk).order_by("-pk")
    speakers = list(earlier.values_list("author", flat=True)[:LINES_OF_A_CONVERSATION])
    meant = Player.objects.filter(Q(folded_name__in=called) | Q(pk__in=speakers), is_active=True)
    return {player for player in mentioned(line.text, meant) if room.admits(player)}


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
