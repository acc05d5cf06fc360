"""The details of an audit entry. They are stored as data, and put into words for each reader."""

from datetime import datetime, timedelta
from typing import Any

import msgspec

from games.core.i18n import Text, _, pgettext
from games.core.words import ordinal
from lobby.access.models import Signup
from lobby.dates import day, day_and_time
from lobby.matches import bot_names
from lobby.moderation import labels, stored_names
from lobby.notifications import blanks


class Term(msgspec.Struct, tag="term"):
    ends_at: datetime | None
    is_carried_over: bool = False

    def __str__(self) -> str:
        term = _("until {time}", time=day_and_time(self.ends_at)) if self.ends_at else _("for good")
        return _("{term}, carried over in a restore", term=term) if self.is_carried_over else term


class Result(msgspec.Struct, tag="result"):
    places: list[tuple[Text, int]]

    def __str__(self) -> str:
        return ", ".join(
            f"{stored_names.shown(name)} {ordinal(place)}" for name, place in self.places
        )


class ExtraTime(msgspec.Struct, tag="extra-time"):
    minutes: int

    def __str__(self) -> str:
        return str(blanks.duration(timedelta(minutes=self.minutes)))


class Bot(msgspec.Struct, tag="bot"):
    name: str

    def __str__(self) -> str:
        return str(bot_names.shown(self.name))


class Renaming(msgspec.Struct, tag="renaming"):
    old: str
    new: str

    def __str__(self) -> str:
        return f"{stored_names.shown(self.old)} → {stored_names.shown(self.new)}"


class Said(msgspec.Struct, tag="said"):
    at: datetime

    def __str__(self) -> str:
        return _("said at {time}", time=day(self.at, "Hms"))


class Edits(msgspec.Struct, tag="edits"):
    values: list[tuple[str, list[Any]]]
    """Each field, with its value before and after. A new row has only the latter."""
    group: str = ""
    """The name of the group that was edited, if one was."""

    def __str__(self) -> str:
        edits = [
            f"{labels.FIELDS.get(field, field)}: {' → '.join(_worded(field, it) for it in values)}"
            for field, values in self.values
        ]
        return "; ".join([labels.group_name(self.group), *edits] if self.group else edits)


Facts = Term | Result | ExtraTime | Bot | Renaming | Said | Edits


def _worded(field: str, value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value in (None, "", []):
        return pgettext("no value", "none")
    match field:
        case "expires_at":
            return day_and_time(datetime.fromisoformat(value))
        case "signup":
            return str(Signup(value).label)
        case "groups":
            return ", ".join(map(labels.group_name, value))
        case "permissions":
            return ", ".join(str(labels.PERMISSIONS.get(it, it)) for it in value)
    return str(value)
