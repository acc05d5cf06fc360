"""One message made of any number of notices, for any channel."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timeuntil

from games.core.i18n import _, ngettext, pgettext
from lobby.notifications import timing
from lobby.notifications.models import Kind, Notice

MOST_LINES = 20
BRIEF_LENGTH = 300

_IMPLIES: dict[str, tuple[str, ...]] = {
    Kind.TIME_IS_SHORT: (Kind.YOUR_TURN, Kind.MATCH_BEGAN),
    Kind.YOUR_TURN: (Kind.MATCH_BEGAN,),
}


def absolute(path: str) -> str:
    return f"{settings.SITE_URL}{path}"


@dataclass(frozen=True)
class Line:
    text: str
    link: str
    time_left: str = ""
    is_turn: bool = False

    @property
    def action(self) -> str:
        return (
            pgettext("link in a notice", "Play")
            if self.is_turn
            else pgettext("link in a notice", "Open")
        )

    @property
    def brief(self) -> str:
        """On one line, and short enough for a chat or a lock screen."""
        text = " ".join(self.text.split())
        if len(text) > BRIEF_LENGTH:
            text = f"{text[: BRIEF_LENGTH - 1]}…"
        return " ".join([text, _("{time} left.", time=self.time_left)]) if self.time_left else text


@dataclass(frozen=True)
class Digest:
    title: str
    lines: Sequence[Line]
    link: str
    expires_at: datetime
    is_urgent: bool = False
    more: int = 0
    """How many notices there was no room for."""

    @classmethod
    def of(cls, notices: Sequence[Notice]) -> Self:
        """The turns come first, by deadline. What another notice implies is left out."""
        implied = {(kind, it.match_id) for it in notices for kind in _IMPLIES.get(it.kind, ())}
        told = [it for it in notices if (it.kind, it.match_id) not in implied]
        told.sort(key=lambda notice: (not notice.is_about_a_turn, timing.expiry(notice)))
        lines = [_line(notice) for notice in told]
        links = {line.link for line in lines}
        return cls(
            title=_title(told),
            lines=lines[:MOST_LINES],
            link=links.pop() if len(links) == 1 else absolute(reverse("notices")),
            expires_at=max(map(timing.expiry, told)),
            is_urgent=any(it.kind == Kind.TIME_IS_SHORT or it.is_live for it in told),
            more=len(lines[MOST_LINES:]),
        )

    @classmethod
    def for_test(cls) -> Self:
        text = _("This is a test. Your notices will arrive here.")
        line = Line(text, absolute(reverse("notices")))
        return cls(_("A test notice"), [line], line.link, timezone.now() + timedelta(minutes=10))

    @property
    def repeats_its_title(self) -> bool:
        return self.lines[0].text.removesuffix(".") == self.title

    def as_text(self, write: Callable[[Line], str]) -> str:
        rest = [ngettext("And {count} more.", "And {count} more.", self.more)] if self.more else []
        return "\n".join([*map(write, self.lines), *rest])

    def cut_until(self, fits: Callable[["Digest"], bool]) -> "Digest":
        digest: Digest = self
        while len(digest.lines) > 1 and not fits(digest):
            digest = replace(digest, lines=digest.lines[:-1], more=digest.more + 1)
        return digest


def _line(notice: Notice) -> Line:
    deadline = vars(notice)["deadline"] if notice.is_about_a_turn else None
    left = timeuntil(deadline).replace("\xa0", " ") if deadline else ""
    link = absolute(notice.url or reverse("notices"))
    return Line(notice.text, link, left, notice.is_about_a_turn)


def _title(notices: Sequence[Notice]) -> str:
    first, turns = notices[0], sum(notice.is_about_a_turn for notice in notices)
    if turns > 1 and any(notice.kind == Kind.TIME_IS_SHORT for notice in notices):
        return ngettext(
            "It is your turn in {count} match, and time is short",
            "It is your turn in {count} matches, and time is short",
            turns,
        )
    if turns > 1:
        return ngettext(
            "It is your turn in {count} match", "It is your turn in {count} matches", turns
        )
    if not turns and len(notices) > 1:
        return ngettext("You have {count} new notice", "You have {count} new notices", len(notices))
    if first.kind == Kind.STAFF:
        return str(Kind.STAFF.label)
    return textwrap.shorten(first.text, 100, placeholder="…").removesuffix(".")
