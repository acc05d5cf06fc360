"""The operator's pages: the site's settings, invitations and groups of staff."""

from typing import Any

from allauth.account.admin import EmailAddress
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import Group  # type: ignore[attr-defined]
from django.contrib.auth.models import Permission
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy, gettext_noop
from django.views.generic import RedirectView

from games.core.i18n import lazy
from lobby.access import admission
from lobby.access.models import Invitation, SiteSettings, in_two_weeks
from lobby.moderation import labels
from lobby.moderation.admin.audited import AuditedAdmin, ReasonedForm
from lobby.moderation.admin.base import column, paged, time_column

# Their stock pages would change accounts and rights with no entry in the Audit log.
admin.site.unregister([EmailAddress, Group])
# The site's own form has the rate limits, and closes the old sessions' sockets.
admin.site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[method-assign,assignment]


@admin.register(SiteSettings)
class SiteSettingsAdmin(AuditedAdmin):
    position = 5
    heading = change_title = lazy("Site settings")
    changed = gettext_noop("Changed the site settings")
    routes = ("changelist", "change")
    fields = [
        "signup",
        "allows_guests",
        "is_members_only",
        "codes_admit_guests",
        "has_club_chat",
        "banner",
        "reason",
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        return admission.site_settings()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return redirect(self.url("change", admission.SETTINGS_ID))

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.is_members_only and "is_members_only" in form.changed_data:
            admission.close_visitors_sockets()


class InvitationForm(ReasonedForm):
    expires_at = forms.DateTimeField(
        label=labels.FIELDS["expires_at"],
        help_text=gettext_lazy("In your time zone."),
        initial=in_two_weeks,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )


@admin.register(Invitation)
class InvitationAdmin(AuditedAdmin):
    position = 6
    heading = lazy("Invitations")
    add_title, change_title = lazy("Add invitation"), lazy("Change invitation")
    added, changed = gettext_noop("Added an invitation"), gettext_noop("Changed an invitation")
    form = InvitationForm
    fields = ["note", "uses_left", "expires_at", "reason"]
    change_form_template = "admin/desk/invitation.html"
    list_display = [
        column("note", labels.FIELDS["note"]),
        column("uses_left", labels.FIELDS["uses_left"]),
        column("joined", gettext_lazy("Came in by it")),
        time_column("expires_at", labels.FIELDS["expires_at"]),
    ]
    search_fields = ["note"]
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        invitations: QuerySet[Invitation] = super().get_queryset(request)
        return invitations.annotate(joined=Count("invitees"))

    def page(self, request: HttpRequest, edited: Invitation) -> dict[str, Any]:
        invitees = paged(request, "joined", edited.invitees.select_related("player"))
        return {**super().page(request, edited), "invitees": invitees}


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, permission: Permission) -> str:
        return str(labels.PERMISSIONS[permission.codename])


class GroupForm(ReasonedForm):
    permissions = PermissionsField(
        Permission.objects.filter(codename__in=list(labels.PERMISSIONS)),
        label=labels.FIELDS["permissions"],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


@admin.register(Group)
class GroupAdmin(AuditedAdmin):
    position = 7
    heading = lazy("Groups")
    add_title, change_title = lazy("Add group"), lazy("Change group")
    added, changed = gettext_noop("Added a group"), gettext_noop("Changed a group")
    form = GroupForm
    fields = ["name", "permissions", "reason"]
    list_display = [column("name", labels.FIELDS["name"], lambda it: labels.group_name(it.name))]
    ordering = ["name"]
