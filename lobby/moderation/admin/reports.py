from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _, lazy
from lobby.accounts.models import Player
from lobby.chat.models import Room, unfinished_match_ids
from lobby.matches import log, states
from lobby.moderation import evidence, permissions, settling
from lobby.moderation.admin import filters, spectating
from lobby.moderation.admin.actions import Action, staff_of
from lobby.moderation.admin.base import ReadOnlyAdmin, column, time_column
from lobby.moderation.admin.player_actions import Rename
from lobby.moderation.admin.players import RECENT, record_of
from lobby.moderation.admin.report_actions import Settle
from lobby.moderation.models import (
    About,
    AuditEntry,
    Complaint,
    Outcome,
    Report,
)

ABOUT = pgettext_lazy("report", "About")
COMPLAINT = pgettext_lazy("report", "Complaint")
OUTCOME = pgettext_lazy("report", "Outcome")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    position = 1
    heading = lazy("Reports")
    page_template = "admin/desk/report.html"
    desk_actions = [Settle]

    list_display = [
        "topic",
        column("complaint", COMPLAINT, lambda report: report.get_complaint_display()),
        column("reporter", gettext_lazy("Reporter")),
        column("outcome", OUTCOME, lambda report: report.get_outcome_display()),
        time_column("filed_at", pgettext_lazy("report", "Filed")),
    ]
    list_select_related = ["subject", "reporter"]
    list_filter = [
        filters.made(filters.Filter, "outcome", OUTCOME, "outcome", options=Outcome.choices),
        filters.made(filters.Filter, "about", ABOUT, "about", options=About.choices),
        filters.made(
            filters.Filter, "complaint", COMPLAINT, "complaint", options=Complaint.choices
        ),
        filters.made(filters.PlayerFilter, "player", gettext_lazy("Player"), "subject"),
    ]
    search_fields = ["subject__username", "reporter__username", "note"]
    search_help_text = gettext_lazy("Name or words")
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        reports: QuerySet[Report] = Report.objects.shown_to(staff_of(request))
        return reports

    @admin.display(description=ABOUT)
    def topic(self, report: Report) -> str:
        return report.heading

    def after_acting(self, target: Report) -> str:
        return reverse("admin:index")

    def page(self, request: HttpRequest, target: Report) -> dict[str, Any]:
        actor, copy = staff_of(request), evidence.load(target.evidence)
        unheard = {seat["match_id"] for seat in unfinished_match_ids(actor)}
        objection = settling.objection(actor, target)
        may_settle = target.outcome == Outcome.OPEN and not objection
        done = AuditEntry.objects.filter(report=target).select_related("actor")
        return {
            **(record_of(target.subject, RECENT) if target.subject else {}),
            "title": _("Report about {topic}", topic=target.topic),
            "report": target,
            "evidence": copy,
            "quotes": [
                quote
                for quote in copy.quotes
                if quote.room != Room.SPECTATORS or quote.match_id not in unheard
            ],
            "moves": _moves_before(target, copy),
            "objection": objection,
            "is_own_match": permissions.has_seat(actor, target.match_id),
            "form": Settle(actor, target) if may_settle else None,
            "done": done.order_by("pk"),
            "actions": self.other_remedies(actor, target) if may_settle else [],
        }

    def other_remedies(self, actor: Player, report: Report) -> list[tuple[Action[Any], str]]:
        """The match's actions for a report of a match, and renaming for one of a player."""
        target = report.subject or report.match
        if target is None or (report.subject and permissions.over_player(actor, report.subject)):
            return []
        desk: Any = self.admin_site.get_model_admin(type(target))
        offered: list[tuple[Action[Any], str]] = desk.offered(actor, target)
        return [it for it in offered if target is report.match or isinstance(it[0], Rename)]


def _moves_before(report: Report, copy: evidence.Evidence) -> list[spectating.LoggedMove]:
    if report.about != About.MATCH or report.match is None or copy.table is None:
        return []
    moves = log.moves(report.match.pk, up_to=copy.table.moves).order_by("-number")
    return spectating.logged(states.load(report.match.pk), moves[:RECENT])
