from typing import Any

from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy, gettext_noop

from games.core.i18n import _, lazy, plazy
from lobby.club.forms import PageForm
from lobby.club.models import Page
from lobby.moderation import labels
from lobby.moderation.admin.actions import Action, reason_field, staff_of
from lobby.moderation.admin.audited import AuditedAdmin
from lobby.moderation.admin.base import column
from lobby.moderation.audit import Decision
from lobby.refusals import Forbidden


class DeletePage(Action[Page]):
    name, label, icon = "delete", lazy("Delete the page"), "trash-2"
    effect = lazy("Its text is not kept.")
    is_grave = shows_a_page = True

    reason = reason_field(gettext_lazy("For the audit log."))

    def is_offered(self) -> bool:
        return self.actor.has_perm("club.change_page")

    @transaction.atomic
    def perform(self, decision: Decision) -> None:
        if not self.is_offered():
            raise Forbidden(_("Your account cannot change pages."))
        self.target.delete()
        decision.record(gettext_noop("Deleted a page"), detail=self.target.title)


def _address(page: Page) -> str:
    return format_html("<code>/pages/{}/</code>", page.slug)


@admin.register(Page)
class PageAdmin(AuditedAdmin):
    position = 6
    heading = plazy("desk", "Pages")
    add_title, change_title = lazy("Add page"), lazy("Change page")
    added, changed = gettext_noop("Added a page"), gettext_noop("Changed a page")
    form = PageForm
    fields = ["title", "text", "is_public", "slug", "reason"]
    desk_actions = [DeletePage]
    change_form_template = "club/change_page.html"
    list_display = [
        column("title", labels.FIELDS["title"]),
        column("slug", labels.FIELDS["slug"], _address),
        column("is_public", labels.FIELDS["is_public"], lambda it: _("Public") * it.is_public),
    ]

    def page(self, request: HttpRequest, edited: Page) -> dict[str, Any]:
        # A form that was refused has left its answers on that copy.
        stored = self.find(request, str(edited.pk))
        actions = self.offered(staff_of(request), stored)
        return {"title": self.change_title, "stored": stored, "actions": actions}

    def after_acting(self, target: Page) -> str:
        return self.url("change", target.pk) if target.pk else self.url("changelist")
