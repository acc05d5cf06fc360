"""The site's name, logo, colour and welcome, and the test letter that shows them."""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_noop

from games.core.i18n import _, lazy
from lobby import limits
from lobby.access import branding
from lobby.access.models import Branding
from lobby.club import logos, mail_check
from lobby.club.forms import STANDARD_ACCENT, BrandingForm, TestLetterForm
from lobby.moderation.admin.actions import staff_of
from lobby.moderation.admin.audited import storable
from lobby.moderation.admin.base import DeskAdmin
from lobby.moderation.audit import Decision
from lobby.moderation.facts import Edits

LETTERS_A_MINUTE = 5
TOO_MANY_LETTERS = lazy("Slow down: the limit is {count} test letters a minute.")


@admin.register(Branding)
class BrandingAdmin(DeskAdmin):
    """Not Django's own form page, which would read the logo inside a transaction."""

    position = 5
    heading = lazy("Name and look")
    routes = ("changelist",)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("access.change_sitesettings")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.test_letter)
        return [*super().get_urls(), path("test-letter/", view, name="test_letter")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        row = branding.stored()
        initial = {
            "site_name": row.name,
            "accent": row.accent or STANDARD_ACCENT,
            "welcome": row.welcome,
        }
        form = BrandingForm(request.POST or None, request.FILES or None, initial=initial)
        if form.is_valid():
            _save(Decision(staff_of(request), form.cleaned_data["reason"]), form.cleaned_data)
            return self.acknowledge(request, row)
        return self.render(request, "club/look.html", {"title": self.heading, "form": form})

    def after_acting(self, target: Any) -> str:
        return self.url("changelist")

    def test_letter(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        operator = staff_of(request)
        form = TestLetterForm(request.POST or None, initial={"address": operator.email})
        page: dict[str, Any] = {"title": _("Test letter"), "form": form}
        if settings.MAIL_IS_ON and form.is_valid():
            limits.spend(TOO_MANY_LETTERS, operator.pk, LETTERS_A_MINUTE, seconds=60)
            failure = mail_check.send_test(form.cleaned_data["address"])
            page |= {"failure": failure, "is_sent": failure is None}
        return self.render(request, "club/test_letter.html", page)


@transaction.atomic
def _save(decision: Decision, answers: dict[str, Any]) -> None:
    row = branding.stored()
    before = _logged(row)
    row.name, row.welcome = answers["site_name"], answers["welcome"]
    row.accent = "" if answers["removes_accent"] else answers["accent"]
    if answers["logo"] or answers["removes_logo"]:
        row.logo_version = logos.store(answers["logo"])
    branding.publish(row)
    changes = [
        (field, [storable(before[field]), storable(now)])
        for field, now in _logged(row).items()
        if now != before[field]
    ]
    if changes:
        decision.record(gettext_noop("Changed the site's name or look"), detail=Edits(changes))


def _logged(row: Branding) -> dict[str, str]:
    return {
        "site_name": row.name,
        "logo": row.logo_version,
        "accent": row.accent,
        "welcome": row.welcome,
    }
