"""What a stored message's blanks can hold, besides players' names and other messages.

Each stays data until it is read, so it follows the reader's language and time zone.
"""

import json
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

import msgspec
from babel.dates import format_timedelta

import games
from games.core import words
from games.core.i18n import Message, Text, current_locale
from lobby import dates
from lobby.matches import installed
from lobby.matches.models import Match
from lobby.tables import rulebook

_DATA = "data"


class _Data(Message, frozen=True):
    """It has no entry in the catalogue. Its `text` names the function that writes it."""

    def format(self, **more: object) -> str:
        return _WRITERS[self.text](**self.blanks)


def game_title(game: str) -> Message:
    return _Data("game", {"game": game}, context=_DATA)


def house_rules(match: Match) -> Message:
    table = {"game": match.game, "options": json.dumps(match.options)}
    return _Data("house rules", {**table, "players": match.size}, context=_DATA)


def date_and_time(at: datetime) -> Message:
    return _Data("date and time", {"at": at.isoformat()}, context=_DATA)


def duration(length: timedelta) -> Message:
    """Rounded, in its largest unit. It stands in the nominative: "3 Tage"."""
    return _Data("duration", {"seconds": int(length.total_seconds())}, context=_DATA)


def ordinal(number: int) -> Message:
    return _Data("ordinal", {"number": number}, context=_DATA)


def typed(text: str) -> Message:
    """A person's own words, which no change of name rewrites."""
    return _Data("typed", {"text": text}, context=_DATA)


def joined(*parts: Text, by: str = " ") -> Message:
    """Whole sentences, or a row of facts. Empty ones are left out."""
    return _Data("joined", {"parts": list(parts), "by": by}, context=_DATA)


def _house_rules(game: str, options: str, players: int) -> str:
    if game not in games.names():
        return "…"
    return " · ".join(rulebook.house_rules(games.get(game), json.loads(options), players))


_WRITERS: dict[str, Callable[..., str]] = {
    "game": installed.title_of,
    "date and time": lambda at: dates.day_and_time(datetime.fromisoformat(at)),
    "duration": lambda seconds: format_timedelta(seconds, threshold=1, locale=current_locale()),
    "house rules": _house_rules,
    "ordinal": words.ordinal,
    "typed": lambda text: text,
    "joined": lambda parts, by: by.join(filter(None, map(str, parts))),
}


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode(stored: str) -> Message:
    return rewritten(msgspec.json.decode(stored, type=Message), str)


def rewritten(
    message: Message, change: Callable[[str], str], *, only_names: bool = False
) -> Message:
    """With `change` made to each string among its blanks, however deep."""

    def rewrite(blank: Any) -> Any:
        if isinstance(blank, list):
            return [rewrite(it) for it in blank]
        if isinstance(blank, Message):
            return rewritten(blank, change, only_names=only_names)
        return change(blank) if isinstance(blank, str) else blank

    is_data = message.context == _DATA
    if is_data and only_names and message.text != "joined":
        return message
    blanks = {name: rewrite(blank) for name, blank in message.blanks.items()}
    return (_Data if is_data else Message)(message.text, blanks, message.plural, message.context)
