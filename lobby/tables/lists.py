"""The lobby's lists. Each takes the same few queries however many matches there are."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, F, Prefetch, QuerySet, When, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.boards.registry import presenter_of, presenters
from lobby.matches import rated
from lobby.matches.clocks import timing_of
from lobby.matches.models import OVER, RUNNING, Match, Seat, Status
from lobby.tables.rulebook import house_rules

OPEN_TABLES_SHOWN = 40
OPEN_TABLES_OF_A_HOST = 5
MATCHES_TO_WATCH = 8
MATCHES_TO_CHOOSE_FROM = 300
OWN_MATCHES_SHOWN = 100
PAST_MATCHES_SHOWN = 5
NO_COVER = "img/spilled.svg"


@dataclass(frozen=True)
class Row:
    match: Match
    seats: list[Seat]
    own: Seat | None

    @property
    def others(self) -> list[str]:
        return [seat.name for seat in self.seats if seat is not self.own]

    @property
    def waits_for(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.on_turn]

    @property
    def is_own_turn(self) -> bool:
        own, is_playing = self.own, self.match.status == Status.PLAYING
        return is_playing and own is not None and own.on_turn and not own.is_played_by_bot

    @property
    def deadline(self) -> datetime | None:
        return self.own.deadline if self.own else None

    @property
    def is_nearly_due(self) -> bool:
        return self.deadline is not None and self.deadline - timezone.now() < timedelta(minutes=1)

    @property
    def outcome(self) -> str:
        return self.own.outcome_label if self.own else ""

    @property
    def terms(self) -> list[str]:
        match = self.match
        return [
            str(timing_of(match)),
            "Rated" if rated.is_rated(match, self.seats) else "Friendly",
            *house_rules(match.rules, match.options, match.size),
        ]

    @property
    def is_installed(self) -> bool:
        return self.match.game in presenters()

    @property
    def cover(self) -> str:
        return presenter_of(self.match.game).cover if self.is_installed else NO_COVER

    @property
    def asks_for_setup(self) -> bool:
        return bool(presenter_of(self.match.game).setup_label)


def turns_of(player: Player) -> QuerySet[Seat]:
    """The seats that wait for this player, the most pressing first."""
    seats: QuerySet[Seat] = Seat.objects.waiting_for(player)
    return seats.order_by(F("deadline").asc(nulls_last=True), "match__moved_at")


def count_turns(player: Player | None, besides: str = "") -> int:
    return turns_of(player).exclude(match_id=besides).count() if player else 0


def own_matches(player: Player) -> list[Row]:
    """By deadline, those that wait for the player first."""
    matches = Match.objects.filter(
        seats__player=player, seats__has_left=False, status__in=(Status.OPEN, *RUNNING)
    )
    order = ("-seats__on_turn", F("seats__deadline").asc(nulls_last=True), "moved_at")
    return rows(matches.order_by(*order), player, OWN_MATCHES_SHOWN)


def past_matches(player: Player) -> list[Row]:
    matches = Match.objects.filter(seats__player=player, status__in=OVER, started_at__isnull=False)
    return rows(matches.order_by("-ended_at"), player, PAST_MATCHES_SHOWN)


def open_tables(player: Player | None, game: str = "", pace: str = "") -> list[Row]:
    tables = numbered_by_host(public(Status.OPEN, game, pace))
    return _in_turn(tables.filter(of_host__lte=OPEN_TABLES_OF_A_HOST), player, OPEN_TABLES_SHOWN)


def to_watch(player: Player | None, game: str = "", pace: str = "") -> list[Row]:
    matches = public(Status.PLAYING, game, pace)
    matches = matches.exclude(seats__player=player) if player else matches
    latest = matches.order_by("-opened_at").values("pk")[:MATCHES_TO_CHOOSE_FROM]
    return _in_turn(numbered_by_host(Match.objects.filter(pk__in=latest)), None, MATCHES_TO_WATCH)


def public(status: Status, game: str = "", pace: str = "") -> QuerySet[Match]:
    wanted = {name: value for name, value in (("game", game), ("pace", pace)) if value}
    return Match.objects.filter(status=status, is_private=False, game__in=presenters(), **wanted)


def numbered_by_host(matches: QuerySet[Match]) -> QuerySet[Any]:
    """`of_host` is 1 for each host's newest. Guests count as one host, since they cost nothing."""
    host = Case(When(host__is_guest=False, then="host"))
    return matches.annotate(of_host=Window(RowNumber(), host, order_by="-opened_at"))


def rows(matches: QuerySet[Match], player: Player | None, most: int) -> list[Row]:
    seats = Prefetch("seats", Seat.objects.select_related("player").defer("setup"), "seated")
    shown = matches.defer("snapshot", "recent")
    return [_row(match, player) for match in shown.prefetch_related(seats)[:most]]


def _row(match: Match, player: Player | None) -> Row:
    seats: list[Seat] = vars(match)["seated"]
    own = next((seat for seat in seats if player and seat.player_id == player.pk), None)
    return Row(match, seats, own)


def _in_turn(numbered: QuerySet[Any], player: Player | None, most: int) -> list[Row]:
    """Every host gets one row before any gets a second. They are shown newest first."""
    chosen = numbered.order_by("of_host", "-opened_at").values_list("pk", flat=True)[:most]
    return rows(Match.objects.filter(pk__in=list(chosen)).order_by("-opened_at"), player, most)
