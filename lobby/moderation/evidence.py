"""A copy of what was reported, which no later hiding, renaming or deleting can alter."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec

from games.core.i18n import Text
from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.matches import states
from lobby.matches.models import Status
from lobby.moderation import stored_names

LINES_BEFORE = 12
LINES_AFTER = 4
RECENT_LINES = 30


class Quote(msgspec.Struct, frozen=True):
    id: int
    match_id: str | None
    room: str
    author: str
    text: str
    said_at: datetime


class MatchSummary(msgspec.Struct, frozen=True):
    """Only what a spectator could see."""

    game: str
    status: str
    moves: int
    players: list[Text]
    waiting_for: list[Text]
    moved_at: datetime | None

    @property
    def status_label(self) -> str:
        return str(Status(self.status).label)


class Evidence(msgspec.Struct, frozen=True):
    name: str = ""
    table: MatchSummary | None = None
    quotes: list[Quote] = []
    reported: Quote | None = None


def of_message(line: Line) -> Evidence:
    match_id = line.match_id
    around = Line.objects.filter(match_id=match_id) if match_id else Line.objects.in_room(line.room)
    before = _latest(around.filter(pk__lt=line.pk), LINES_BEFORE)
    after = around.filter(pk__gt=line.pk).select_related("author").order_by("pk")[:LINES_AFTER]
    [reported] = _quoted([line])
    quotes = [*before, reported, *_quoted(after)]
    return Evidence(
        line.author.stored_name, _table(match_id) if match_id else None, quotes, reported
    )


def of_match(match_id: str) -> Evidence:
    quotes = _latest(Line.objects.filter(match_id=match_id), RECENT_LINES)
    return Evidence(table=_table(match_id), quotes=quotes)


def of_player(player: Player) -> Evidence:
    quotes = _latest(Line.objects.filter(author=player), RECENT_LINES)
    return Evidence(player.stored_name, quotes=quotes)


def dump(evidence: Evidence) -> Any:
    return msgspec.to_builtins(evidence)


def load(stored: Any) -> Evidence:
    return msgspec.convert(stored, Evidence)


def _table(match_id: str) -> MatchSummary:
    match, seats = states.read(match_id)
    names = [stored_names.of_seat(it) for it in seats]
    on_turn = [stored_names.of_seat(it) for it in seats if it.on_turn]
    return MatchSummary(match.game, match.status, match.version, names, on_turn, match.moved_at)


def _latest(lines: Any, count: int) -> list[Quote]:
    return _quoted(lines.select_related("author").order_by("-pk")[:count])[::-1]


def _quoted(lines: Iterable[Line]) -> list[Quote]:
    return [
        Quote(line.pk, line.match_id, line.room, line.author.stored_name, line.text, line.said_at)
        for line in lines
    ]
