"""The lobby's lists. Each takes the same few queries however many matches there are."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import F, Prefetch, QuerySet
from django.utils import timezone

from games.core.words import ordinal
from lobby.accounts.models import Player
from lobby.boards.registry import presenter_of, presenters
from lobby.matches.clocks import timing_of
from lobby.matches.models import OVER, RUNNING, Match, Seat, Status
from lobby.tables.rulebook import house_rules

OPEN_TABLES_SHOWN = 40
MATCHES_TO_WATCH = 8
OWN_MATCHES_SHOWN = 100
PAST_MATCHES_SHOWN = 5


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
        place = self.own.place if self.own else None
        if place is None:
            return "Called off"
        if all(seat.place == 1 for seat in self.seats):
            return "Drawn"
        return "Won" if place == 1 else "Lost" if self.match.size == 2 else ordinal(place)

    @property
    def terms(self) -> list[str]:
        match = self.match
        return [str(timing_of(match)), *house_rules(match.rules, match.options, match.size)]

    @property
    def cover(self) -> str:
        return presenter_of(self.match.game).cover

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
    return rows(_public(Status.OPEN, game, pace), player, OPEN_TABLES_SHOWN)


def to_watch(player: Player | None, game: str = "", pace: str = "") -> list[Row]:
    matches = _public(Status.PLAYING, game, pace)
    return rows(
        matches.exclude(seats__player=player) if player else matches, None, MATCHES_TO_WATCH
    )


def rows(matches: QuerySet[Match], player: Player | None, most: int) -> list[Row]:
    seats = Prefetch("seats", Seat.objects.select_related("player").defer("setup"), "seated")
    shown = matches.filter(game__in=presenters()).defer("snapshot", "recent")
    return [_row(match, player) for match in shown.prefetch_related(seats)[:most]]


def _row(match: Match, player: Player | None) -> Row:
    seats: list[Seat] = vars(match)["seated"]
    own = next((seat for seat in seats if player and seat.player_id == player.pk), None)
    return Row(match, seats, own)


def _public(status: Status, game: str, pace: str) -> QuerySet[Match]:
    wanted = {name: value for name, value in (("game", game), ("pace", pace)) if value}
    return Match.objects.filter(status=status, is_private=False, **wanted).order_by("-opened_at")
