"""Tournaments as rows, for their own list, the lobby and profiles."""

from dataclasses import dataclass

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.matches.models import Pace
from lobby.tournaments.models import UNFINISHED, Entrant, Presence, Status, Tournament

IN_THE_LOBBY = 3


@dataclass(frozen=True)
class Lists:
    """A tournament is in only one of the first four."""

    reader: Player | None

    def yours(self) -> QuerySet[Tournament]:
        return _soonest_first(self._listed().filter(self._is_own(), status__in=UNFINISHED))

    def running(self) -> QuerySet[Tournament]:
        others = self._listed().exclude(self._is_own())
        return others.filter(status=Status.RUNNING).order_by("-started_at", "pk")

    def coming(self) -> QuerySet[Tournament]:
        return _soonest_first(self._listed().exclude(self._is_own()).filter(status=Status.OPEN))

    def past(self) -> QuerySet[Tournament]:
        over = Q(status=Status.FINISHED) | Q(self._is_own(), status=Status.CANCELLED)
        return self._listed().filter(over).order_by("-ended_at", "pk")

    def next_ones(self) -> QuerySet[Tournament]:
        """For the lobby, the reader's own first. One that runs by turn is there as its match."""
        own = self._is_own()
        is_on = Q(own, status=Status.RUNNING, pace=Pace.LIVE)
        listed = self._listed().filter(is_on | Q(status=Status.OPEN)).alias(is_own=own)
        return _soonest_first(listed, "-is_own")[:IN_THE_LOBBY]

    def all(self) -> QuerySet[Tournament]:
        """The public ones, but for those of an organiser whom the reader blocks, and their own."""
        public = Q(is_private=False)
        if self.reader:
            public &= ~Q(organiser__in=blocks.blocked_by(self.reader))
        return Tournament.objects.filter(public | self._is_own())

    def _is_own(self) -> Q:
        reader_id = self.reader.pk if self.reader else 0
        entered = Entrant.objects.filter(player=reader_id).values("tournament")
        return Q(organiser=reader_id) | Q(pk__in=entered)

    def _listed(self) -> QuerySet[Tournament]:
        entered = Entrant.objects.filter(tournament=OuterRef("pk"))
        entered = entered.exclude(presence=Presence.REMOVED, rating=None)
        count = entered.values("tournament").annotate(count=Count("pk")).values("count")
        return self.all().annotate(entrant_count=Coalesce(Subquery(count), 0))


def cover_of(tournament: Tournament) -> str:
    presenter = presenters().get(tournament.game)
    return presenter.cover if presenter else ""


def podiums(subject: Player, reader: Player | None) -> list[Entrant]:
    """One that was by link shows only to the player, as its address would let anybody in."""
    placed = subject.entries.exclude(podium_place=None).select_related("tournament").defer("setup")
    if reader != subject:
        placed = placed.filter(tournament__is_private=False)
    return list(placed.order_by("-tournament__ended_at"))


def _soonest_first(tournaments: QuerySet[Tournament], *before: str) -> QuerySet[Tournament]:
    start = Coalesce(F("started_at"), F("starts_at")).asc(nulls_last=True)
    return tournaments.order_by(*before, start, "-created_at", "pk")
