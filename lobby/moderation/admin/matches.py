from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

import games
from games.core.i18n import _, lazy, nlazy
from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.matches import deal, log, states
from lobby.matches.clocks import timing_of
from lobby.matches.installed import NOT_INSTALLED
from lobby.matches.models import Ending, Match, Seat, Status
from lobby.moderation import permissions
from lobby.moderation.admin import filters, match_actions, spectating
from lobby.moderation.admin.actions import staff_of
from lobby.moderation.admin.base import ReadOnlyAdmin, column, paged, time_column
from lobby.moderation.models import AuditEntry, Report
from lobby.typed import one_line

MOST_SEARCH_WORDS = 10
MOVES = nlazy("{count} move", "{count} moves")


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    seats = Prefetch("seats", Seat.objects.select_related("player").defer("setup"))
    return matches.defer("secret", "snapshot", "undo_snapshot", "recent").prefetch_related(seats)


def status_in_words(match: Match) -> str:
    if match.failure and not match.is_over:
        return _("Game not installed") if match.failure == NOT_INSTALLED else _("Engine failed")
    is_remarkable = match.ending in (Ending.DECLARED, Ending.VOIDED)
    return match.get_ending_display() if is_remarkable else match.get_status_display()


class GameFilter(filters.Filter):
    title = gettext_lazy("Game")
    parameter_name = lookup = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return [(name, spectating.title_of(name)) for name in games.names()]


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    position = 2
    heading = lazy("Matches")
    page_template = "admin/desk/match.html"
    desk_actions = match_actions.ALL

    list_display = [
        "players",
        column("game", gettext_lazy("Game"), lambda match: spectating.title_of(match.game)),
        column("status", gettext_lazy("Status"), status_in_words),
        column("pace", gettext_lazy("Pace"), lambda match: match.get_pace_display()),
        column(
            "version", gettext_lazy("Moves"), lambda match: MOVES.format(count=match.move_count)
        ),
        time_column("opened_at", pgettext_lazy("desk", "Opened")),
    ]
    list_filter = [
        GameFilter,
        filters.made(
            filters.Filter, "status", gettext_lazy("Status"), "status", options=Status.choices
        ),
        filters.made(filters.PlayerFilter, "player", gettext_lazy("Player"), "seats__player"),
        *filters.between_days("opened_at"),
    ]
    search_fields = ["id"]  # Shows the box. `get_search_results` does the searching.
    search_help_text = gettext_lazy("Name, game or id")
    ordering = ["-opened_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return with_seats(super().get_queryset(request))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        """Django's own search would read every match and seat. This one goes by indexes."""
        for word in one_line(search_term).lower().split()[:MOST_SEARCH_WORDS]:
            named = Player.objects.search(word)
            queryset = queryset.filter(
                Q(pk__range=(word, word.ljust(deal.ID_LENGTH, "z")))
                | Q(game__in=[name for name in games.names() if word in name])
                | Q(pk__in=Seat.objects.filter(player__in=named).values("match"))
            )
        return queryset, False

    @admin.display(description=gettext_lazy("Players"))
    def players(self, match: Match) -> str:
        return ", ".join(map(str, match.seats.all())) or _("Nobody has sat down yet")

    def page(self, request: HttpRequest, target: Match) -> dict[str, Any]:
        actor, match_state = staff_of(request), states.load(target.pk)
        objection = permissions.over_match(actor, target.pk)
        lines = Line.objects.readable_by(actor).filter(match=target).select_related("author")
        moves = paged(request, "moves", log.standing_moves(target.pk).defer("text"))
        reports = Report.objects.shown_to(actor).filter(match=target)
        trail = AuditEntry.objects.filter(match_id=target.pk).select_related("actor", "player")
        return {
            "title": f"{spectating.title_of(target.game)}: {self.players(target)}",
            "match": target,
            "state": status_in_words(target),
            "timing": timing_of(target),
            "board": spectating.board_of(match_state),
            "moves_page": moves,
            "moves": spectating.logged(match_state, moves),
            "lines": paged(request, "chat", lines),
            "reports": reports.select_related("subject", "reporter").order_by("-pk"),
            "trail": trail.order_by("-pk"),
            "objection": objection,
            "is_own_match": permissions.has_seat(actor, target.pk),
            "actions": [] if objection else self.offered(actor, target),
        }
