from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from games.core.i18n import lazy
from lobby.club import announcements
from lobby.club.forms import AnnouncementForm
from lobby.club.models import Announcement
from lobby.moderation.admin.actions import staff_of
from lobby.moderation.admin.base import DeskAdmin
from lobby.moderation.permissions import MODERATE

LATEST = 10


@admin.register(Announcement)
class AnnouncementAdmin(DeskAdmin):
    position = 4
    heading = lazy("Notice to all")
    routes = ("changelist",)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(MODERATE)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = AnnouncementForm(request.POST or None)
        if form.is_valid():
            announcements.send(
                staff_of(request), form.cleaned_data["text"], form.cleaned_data["key"]
            )
            return self.acknowledge(request, None)
        page = {
            "title": self.heading,
            "form": form,
            "members": announcements.members().count(),
            "sent": Announcement.objects.order_by("-pk")[:LATEST],
        }
        return self.render(request, "club/announcements.html", page)

    def after_acting(self, target: Any) -> str:
        return self.url("changelist")
