"""Pages of matches, each in the same few queries however long it is."""

from django.db.models import F, QuerySet, prefetch_related_objects
from django.db.models.functions import Greatest
from pydantic import BaseModel, Field

import games
from lobby.accounts.models import Player
from lobby.api import responses
from lobby.matches import joining, states
from lobby.matches.models import Match, Seat, Status
from lobby.refusals import Invalid
from lobby.tables import lists


class Paging(BaseModel):
    limit: int = Field(50, ge=1, le=100)
    offset: int = Field(0, ge=0, le=1_000_000)

    @property
    def span(self) -> slice:
        return slice(self.offset, self.offset + self.limit)


def game_named(name: str) -> str:
    """For a filter, which may be left empty."""
    try:
        return games.get(name).name if name else ""
    except games.SetupError as error:
        raise Invalid(str(error)) from error


def own_turns(player: Player) -> QuerySet[Match]:
    """The most pressing first. An offer that the player may answer counts too."""
    matches = Match.objects.filter(
        status=Status.PLAYING,
        seats__player=player,
        seats__may_act=True,
        seats__timed_out=False,
        seats__stand_in="",
    )
    return matches.order_by(F("seats__deadline").asc(nulls_last=True), "moved_at", "pk")


def own_matches(player: Player) -> QuerySet[Match]:
    return Match.objects.filter(seats__player=player).order_by("-opened_at", "pk")


def open_tables(game: str, player: Player) -> QuerySet[Match]:
    """A host's surplus comes last, so that it takes no other table off the first page."""
    tables = lists.numbered_by_host(
        joining.open_to_program(lists.public(Status.OPEN, game), player)
    )
    return tables.order_by(Greatest("of_host", lists.OPEN_TABLES_OF_A_HOST), "-opened_at", "pk")


def page(matches: QuerySet[Match], paging: Paging, player: Player) -> responses.Page:
    ids = list(matches.values_list("pk", flat=True)[paging.span])
    seats: dict[str, list[Seat]] = {match_id: [] for match_id in ids}
    # One query for matches and seats, so that they are of the same moment.
    for seat in Seat.objects.filter(match_id__in=ids).select_related("match", "player"):
        seats[seat.match_id].append(seat)
    opened = [it[0].match for it in seats.values() if it and it[0].match.status == Status.OPEN]
    prefetch_related_objects(opened, "kept_for")
    shown = [states.state_of(seated[0].match, seated) for seated in seats.values() if seated]
    items = [responses.Match.seen_by(player.pk, match_state) for match_state in shown]
    return responses.Page(items=items, count=matches.count())
