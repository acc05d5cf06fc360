"""Tournaments on the desk, private ones too. The staff act on a tournament's own page."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import lazy
from lobby.moderation.admin import filters
from lobby.moderation.admin.base import ReadOnlyAdmin, column, time_column
from lobby.moderation.permissions import MODERATE
from lobby.tournaments.models import Status, Tournament


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    position = 2
    heading = lazy("Tournaments")
    change_list_template = "tournaments/desk.html"

    list_display = [
        column("name", gettext_lazy("Name")),
        column("game", gettext_lazy("Game"), lambda it: it.game_title),
        column("status", gettext_lazy("Status"), lambda it: it.get_status_display()),
        column("organiser", gettext_lazy("Organiser")),
        column("entrant_count", gettext_lazy("Entrants")),
        time_column("created_at", pgettext_lazy("desk", "Opened")),
    ]
    list_select_related = ["organiser"]
    list_filter = [
        filters.made(
            filters.Filter, "status", gettext_lazy("Status"), "status", options=Status.choices
        )
    ]
    search_fields = ["name", "organiser__username"]
    search_help_text = gettext_lazy("Name or organiser")
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        tournaments: QuerySet[Tournament] = super().get_queryset(request)
        return tournaments.annotate(entrant_count=Count("entrants"))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(MODERATE)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(MODERATE)

    def show(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return redirect(self.find(request, object_id))
