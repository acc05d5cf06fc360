from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _, lazy, pgettext
from lobby.moderation.admin import filters
from lobby.moderation.admin.base import ReadOnlyAdmin, column, time_column
from lobby.moderation.models import AuditEntry


@admin.register(AuditEntry)
class AuditLogAdmin(ReadOnlyAdmin):
    position = 4
    heading = lazy("Audit log")
    page_template = "admin/desk/audit_entry.html"

    list_display = [
        column("action", pgettext_lazy("desk", "Action"), str),
        "on",
        column("detail", gettext_lazy("Details"), lambda entry: entry.detail_in_words),
        column("reason", gettext_lazy("Reason"), lambda entry: entry.reason_in_words),
        "by",
        time_column("at", gettext_lazy("When")),
    ]
    list_select_related = ["actor", "player"]
    list_filter = [
        filters.made(filters.PlayerFilter, "by", pgettext_lazy("desk", "By"), "actor"),
        filters.made(filters.PlayerFilter, "player", gettext_lazy("Player"), "player"),
        *filters.between_days("at"),
    ]
    search_fields = ["action", "reason", "detail", "^match_id", "player__username"]
    search_help_text = gettext_lazy("Action, reason or name")
    ordering = ["-pk"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[AuditEntry], search_term: str
    ) -> tuple[QuerySet[AuditEntry], bool]:
        """An action is also found by the words in which the reader sees it."""
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        if words := search_term.strip().casefold():
            actions = queryset.order_by().values_list("action", flat=True).distinct()
            found |= queryset.filter(action__in=[it for it in actions if words in _(it).casefold()])
        return found, has_duplicates

    @admin.display(description=pgettext_lazy("desk", "By"))
    def by(self, entry: AuditEntry) -> str:
        name = str(entry.actor) if entry.actor else _("The site")
        return _("{name}, in their own match", name=name) if entry.is_own_match else name

    @admin.display(description=pgettext_lazy("desk", "On"))
    def on(self, entry: AuditEntry) -> str:
        pages = [
            ("accounts_player", entry.player_id, entry.player),
            ("matches_match", entry.match_id, pgettext("desk", "match")),
            ("moderation_report", entry.report_id, pgettext("desk", "report")),
        ]
        links = [(reverse(f"admin:{it}_change", args=[pk]), name) for it, pk, name in pages if pk]
        return format_html_join(mark_safe(" · "), '<a href="{}">{}</a>', links)

    def page(self, request: HttpRequest, target: AuditEntry) -> dict[str, Any]:
        return {
            "title": str(target),
            "entry": target,
            "by": self.by(target),
            "on": self.on(target),
        }
