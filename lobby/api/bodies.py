"""What a program sends. Only the shape is checked here: `lobby.matches` judges the values."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal

from django.http import HttpRequest
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict, Field, field_validator

import games
from games.core.i18n import _, lazy
from games.core.levels import Level
from games.core.words import listed
from lobby import limits
from lobby.boards.registry import presenters
from lobby.matches.deal import Ticket
from lobby.matches.opening import Plan
from lobby.refusals import Invalid

_NOT_VALID = lazy("Input is not valid.")
_FINDINGS = {
    "missing": lazy("Field required."),
    "string_type": lazy("Input should be a valid string."),
    "string_too_short": lazy("String should not be empty."),
    "bool_type": lazy("Input should be a valid boolean."),
    "dict_type": lazy("Input should be a valid dictionary."),
    "greater_than_equal": lazy("Input should be greater than or equal to {ge}."),
    "less_than_equal": lazy("Input should be less than or equal to {le}."),
    **dict.fromkeys(("int_type", "int_parsing"), lazy("Input should be a valid integer.")),
    **dict.fromkeys(
        ("timezone_aware", "datetime_type", "datetime_parsing", "datetime_from_date_parsing"),
        lazy("Input should be a date and time with its offset."),
    ),
    **dict.fromkeys(
        ("date_type", "date_parsing", "date_from_datetime_parsing", "date_from_datetime_inexact"),
        lazy("Input should be a date, as year-month-day."),
    ),
    **dict.fromkeys(("literal_error", "enum"), lazy("Input should be {choices}.")),
}
"""By Pydantic's type of error, since its own words are English."""


class LimitedParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        return limits.read_message(request.body, dict[str, Any])


class Seating(BaseModel):
    # A misspelt "private" must not open a public table.
    model_config = ConfigDict(strict=True, extra="forbid")

    setup: dict[str, Any] | None = Field(
        default=None, description="What you bring in private, such as a deck."
    )
    word: str = Field(
        default="", description="Your share of the deal, chosen after seeing the commitment."
    )


class Terms(Seating):
    game: str = Field(description="A name from `/games`.")
    players: int
    options: dict[str, Any] | None = None
    pace: Literal["live", "turn", "untimed"] | None = Field(
        None, description="If left out: by turn among people, and untimed against bots alone."
    )
    turn_seconds: int | None = None
    timeout_forfeits: bool = Field(False, description="A timeout loses, and no bot steps in.")
    stops_at_night: bool | None = Field(
        None,
        description="Each clock stands still in its player's night. "
        "If left out: at paces by turn under a day.",
    )
    rated: bool | None = Field(
        None,
        description="If left out: rated among members, with no house rules. `false` is friendly. "
        "`true` refuses house rules, guests and the site's bots.",
    )
    ticket: str = Field("", description="From `/tickets`. A `word` needs one.")

    def plan(self) -> Plan:
        if self.game in games.names() and self.game not in presenters():
            why = _("The game {game} is installed without a board, so it has no tables.")
            raise Invalid(why.format(game=self.game))
        return Plan(
            game=self.game,
            players=self.players,
            options=self.options or {},
            pace=self.pace,
            turn_seconds=self.turn_seconds,
            timeout_forfeits=self.timeout_forfeits,
            stops_at_night=self.stops_at_night,
            rated=self.rated,
        )

    def checked_ticket(self) -> Ticket | None:
        ticket = Ticket.from_form(self.ticket) if self.ticket else None
        if ticket is None and (self.ticket or self.word):
            raise Invalid(_("Get a ticket from POST /api/v1/tickets, and send it with your word."))
        return ticket


class NewTable(Terms):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"game": games.names()[0], "players": 2, "bots": 1}]}
    )

    bots: int = Field(0, ge=0, le=99, description="How many seats the site's bots take.")
    bot_level: Level = "casual"
    private: bool = Field(False, description="Only those who know the id can find it.")
    people_only: bool = Field(False, description="No bot account and no token can join.")
    seed: int | str | None = Field(
        None,
        description="Only against the site's bots alone. The same seed and moves give the same "
        "match, which is friendly and has no proof of its deal.",
    )

    @field_validator("seed", mode="wrap")
    @classmethod
    def _with_one_finding(cls, seed: object, check: Callable[[object], object]) -> object:
        """Pydantic would give one for each half of the union, under a name that no field has."""
        if seed is not None and type(seed) not in (int, str):
            why = _("The seed must be a whole number or text, not {given}.")
            raise Invalid(why.format(given=repr(seed)[:40]))
        return check(seed)

    def plan(self) -> Plan:
        if self.seed is not None and (self.word or self.ticket):
            raise Invalid(_("A seed replaces the word and the ticket. Leave those out."))
        return replace(
            super().plan(),
            is_private=self.private,
            people_only=self.people_only,
            bots=[self.bot_level] * self.bots,
            seed=self.seed,
        )


class NewMove(BaseModel):
    model_config = ConfigDict(strict=True)

    move: str = Field(description="One of `legal_moves` or `retractions`, shorthand, or `forfeit`.")
    version: int = Field(description="The match's version when you chose the move.")
    key: str = Field(min_length=1, description="Any text that is unique to this move.")


class Undo(BaseModel):
    # A misspelt "agree" must not count as consent.
    model_config = ConfigDict(strict=True, extra="forbid")

    version: int = Field(description="The match's present version.")
    agree: bool = Field(True, description="`false` declines a request, or withdraws your own.")


def in_words(errors: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's findings as one string."""
    found = []
    for error in list(errors)[:5]:
        field = ".".join(map(str, error["loc"]))
        if not field:
            found.append(_("The body must be a JSON object."))
        elif error["type"] == "extra_forbidden":
            found.append(_("There is no field {field}.", field=f"{field!r:.40}"))
        else:
            found.append(f"{field:.40}: {_finding(error)}")
    return " ".join(found)


def _finding(error: Mapping[str, Any]) -> str:
    bounds = error.get("ctx", {})
    choices = listed(re.findall("'[^']*'", bounds.get("expected", "")), "or")
    return _FINDINGS.get(error["type"], _NOT_VALID).format(**bounds, choices=choices)
