"""What is said in the chat rooms outside matches. A match's chat is on its own page."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.core.i18n import lazy
from lobby.chat.models import Line
from lobby.moderation import permissions, refereeing
from lobby.moderation.admin.actions import Action, staff_of
from lobby.moderation.admin.base import ReadOnlyAdmin, paged
from lobby.moderation.audit import Decision


class Hide(Action[Line]):
    name = "hide"
    restore = forms.BooleanField(required=False)

    def perform(self, decision: Decision) -> None:
        is_hidden = not self.cleaned_data["restore"]
        refereeing.set_hidden(decision, None, self.target.pk, is_hidden=is_hidden)


@admin.register(Line)
class LineAdmin(ReadOnlyAdmin):
    position = 3
    heading = lazy("Chat")
    routes = ("changelist",)
    desk_actions = [Hide]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever may see players reads their lines there already."""
        return request.user.has_perm("accounts.view_player")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Line]:
        lines: QuerySet[Line] = Line.objects.filter(match=None).select_related("author")
        return lines

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return require_safe(self.show_latest)(request)

    def show_latest(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        page = {
            "title": str(self.heading),
            "lines": paged(request, "chat", self.get_queryset(request)),
            "objection": permissions.over_match(staff_of(request), None),
        }
        return self.render(request, "chat/desk.html", page)

    def after_acting(self, target: Line) -> str:
        return self.url("changelist")
