from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import mark_safe

from lobby.moderation.admin import filters
from lobby.moderation.admin.base import ReadOnlyAdmin, time_column
from lobby.moderation.models import AuditEntry


@admin.register(AuditEntry)
class AuditLogAdmin(ReadOnlyAdmin):
    position = 4
    page_template = "admin/desk/audit_entry.html"

    list_display = ["action", "on", "detail", "reason", "by", time_column("at", "when")]
    list_select_related = ["actor", "player"]
    list_filter = [
        filters.made(filters.PlayerFilter, "by", "actor"),
        filters.made(filters.PlayerFilter, "player", "player"),
        *filters.between_days("at"),
    ]
    search_fields = ["action", "reason", "detail", "^match_id", "player__username"]
    search_help_text = "Action, reason or name"
    ordering = ["-pk"]

    def by(self, entry: AuditEntry) -> str:
        name = str(entry.actor) if entry.actor else "The site"
        return f"{name}, in their own match" if entry.is_own_match else name

    def on(self, entry: AuditEntry) -> str:
        pages = [
            ("accounts_player", entry.player_id, entry.player),
            ("matches_match", entry.match_id, "match"),
            ("moderation_report", entry.report_id, "report"),
        ]
        links = [(reverse(f"admin:{it}_change", args=[pk]), name) for it, pk, name in pages if pk]
        return format_html_join(mark_safe(" · "), '<a href="{}">{}</a>', links)

    def page(self, request: HttpRequest, target: AuditEntry) -> dict[str, Any]:
        return {
            "title": target.action,
            "entry": target,
            "by": self.by(target),
            "on": self.on(target),
        }
