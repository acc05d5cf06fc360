"""The lobby's lists. Each takes the same few queries however many matches there are."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, F, Prefetch, Q, QuerySet, When, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.boards.registry import presenter_of, presenters
from lobby.matches import booked_holidays, rated
from lobby.matches.booked_holidays import Span
from lobby.matches.models import OVER, RUNNING, Match, Pace, Seat, Status
from lobby.matches.states import chair_of
from lobby.tables.terms import Terms

OPEN_TABLES_SHOWN = 40
OPEN_TABLES_OF_A_HOST = 5
MATCHES_TO_WATCH = 8
MATCHES_TO_CHOOSE_FROM = 300
OWN_MATCHES_SHOWN = 100
PAST_MATCHES_SHOWN = 5
NO_COVER = "img/spilled.svg"

# Guests count as one host, since they cost nothing.
_HOST = Case(When(host__is_guest=False, then="host"))


@dataclass(frozen=True)
class Row:
    match: Match
    seats: list[Seat]
    own: Seat | None
    booked_holidays: Mapping[int | None, Span] = field(default_factory=dict)

    @property
    def others(self) -> list[str]:
        return [str(seat.shown_name) for seat in self.seats if seat is not self.own]

    @property
    def waits_for(self) -> list[str]:
        return [str(seat.shown_name) for seat in self.seats if seat.on_turn]

    @property
    def is_own_turn(self) -> bool:
        own, is_playing = self.own, self.match.status == Status.PLAYING
        is_in_control = is_playing and own is not None and not own.is_played_by_bot
        return is_in_control and own is not None and (own.on_turn or own.has_offer)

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
    def terms(self) -> Terms:
        terms = Terms.of(self.match, is_rated=rated.is_rated(self.match, self.seats))
        is_open = self.match.status == Status.OPEN
        chairs = (chair_of(it, self.booked_holidays.get(it.player_id)) for it in self.seats)
        return terms.with_holidays(chairs) if is_open else terms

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
    deadline = F("seats__deadline").asc(nulls_last=True)
    order = ("-seats__on_turn", "-seats__has_offer", deadline, "moved_at")
    return rows(matches.order_by(*order), player, OWN_MATCHES_SHOWN)


def past_matches(player: Player) -> list[Row]:
    matches = Match.objects.filter(seats__player=player, status__in=OVER, started_at__isnull=False)
    return rows(matches.order_by("-ended_at"), player, PAST_MATCHES_SHOWN)


def waiting(game: str = "", pace: str = "") -> QuerySet[Match]:
    """The public tables that have a seat left."""
    return public(Status.OPEN, game, pace).filter(call_ends_at=None)


def open_tables(game: str = "", pace: str = "") -> list[Row]:
    """Every host gets one row before any gets a second."""
    tables = numbered_by_host(waiting(game, pace))
    in_turn = tables.filter(of_host__lte=OPEN_TABLES_OF_A_HOST).order_by("of_host", "-opened_at")
    return newest_first(list(in_turn.values_list("pk", flat=True)[:OPEN_TABLES_SHOWN]))


def to_watch(
    player_ids: Iterable[int | None], game: str = "", pace: str = ""
) -> dict[int | None, set[str]]:
    """For each player, the ids of some matches that are not their own, with hosts taking turns."""
    matches = public(Status.PLAYING, game, pace).order_by("-opened_at")
    hosts = dict(matches.values_list("pk", _HOST)[:MATCHES_TO_CHOOSE_FROM])
    own: defaultdict[int | None, set[str]] = defaultdict(set)
    seats = Seat.objects.filter(match__in=list(hosts), player__isnull=False).order_by()
    for player_id, match_id in seats.values_list("player", "match"):
        own[player_id].add(match_id)
    usual = _in_turn(hosts, besides=set())
    return {pk: _in_turn(hosts, besides=own[pk]) if usual & own[pk] else usual for pk in player_ids}


def newest_first(match_ids: Collection[str]) -> list[Row]:
    """With all that their terms need."""
    found = rows(
        Match.objects.filter(pk__in=match_ids).order_by("-opened_at"), None, len(match_ids)
    )
    by_turn = (it for it in found if it.match.status == Status.OPEN and it.match.pace == Pace.TURN)
    booked = booked_holidays.beginning_soon(seat.player_id for it in by_turn for seat in it.seats)
    return [replace(row, booked_holidays=booked) for row in found]


def public(status: Status, game: str = "", pace: str = "") -> QuerySet[Match]:
    wanted = {name: value for name, value in (("game", game), ("pace", pace)) if value}
    return Match.objects.filter(status=status, is_private=False, game__in=presenters(), **wanted)


def played_by(subject: Player, viewer: Player | None, game: str = "") -> QuerySet[Match]:
    """Running matches first, and then the latest. A private one shows only to those in it."""
    visible = Q(is_private=False)
    if viewer:
        visible |= Q(pk__in=Seat.objects.filter(player=viewer).values("match"))
    return Match.objects.filter(
        visible,
        seats__player=subject,
        started_at__isnull=False,
        **({"game": game} if game else {}),
    ).order_by(F("ended_at").desc(nulls_first=True), "-started_at", "pk")


def numbered_by_host(matches: QuerySet[Match]) -> QuerySet[Any]:
    """`of_host` is 1 for each host's newest."""
    return matches.annotate(of_host=Window(RowNumber(), _HOST, order_by="-opened_at"))


def rows(matches: QuerySet[Match], player: Player | None, most: int) -> list[Row]:
    seats = Prefetch("seats", Seat.objects.select_related("player").defer("setup"), "seated")
    shown = matches.defer("snapshot", "recent")
    return [_row(match, player) for match in shown.prefetch_related(seats)[:most]]


def _row(match: Match, player: Player | None) -> Row:
    seats: list[Seat] = vars(match)["seated"]
    own = next((seat for seat in seats if player and seat.player_id == player.pk), None)
    return Row(match, seats, own)


def _in_turn(hosts: dict[str, int | None], besides: set[str]) -> set[str]:
    """Of matches that come newest first, each host's first before any host's second."""
    counts: Counter[int | None] = Counter()
    of_host = {}
    for match_id, host in hosts.items():
        if match_id not in besides:
            counts[host] += 1
            of_host[match_id] = counts[host]
    return set(sorted(of_host, key=of_host.__getitem__)[:MATCHES_TO_WATCH])
