from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.forms import BaseUserCreationForm
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy
from django.views.decorators.debug import sensitive_post_parameters

from games.core.i18n import _, lazy, pgettext, plazy
from lobby.access.models import Invitation, Penalty, Sanction
from lobby.accounts.models import Player, player_changed
from lobby.chat.models import Line
from lobby.matches.models import Match
from lobby.moderation import labels, permissions, sanctions
from lobby.moderation.admin import filters, player_actions
from lobby.moderation.admin.actions import staff_of
from lobby.moderation.admin.audited import AuditedAdmin, ReasonedForm
from lobby.moderation.admin.base import column, paged, time_column
from lobby.moderation.admin.matches import with_seats
from lobby.moderation.models import AuditEntry, Report

RECENT = 10
KINDS = {
    "member": {"is_guest": False},
    "guest": {"is_guest": True},
    "staff": {"is_staff": True},
    "bot": {"is_bot": True},
}


def record_of(player: Player, most: int | None = None) -> dict[str, Any]:
    """What a moderator weighs before deciding."""
    trail = AuditEntry.objects.filter(player=player).select_related("actor", "player")
    return {
        "subject": player,
        "sanctions": Sanction.objects.filter(player=player).in_force(),
        "trail": trail.order_by("-pk")[:most],
    }


class KindFilter(filters.Filter):
    title, parameter_name = pgettext_lazy("of account", "Kind"), "kind"
    options = [
        ("member", gettext_lazy("Member")),
        ("guest", gettext_lazy("Guest")),
        ("staff", gettext_lazy("Staff")),
        ("bot", gettext_lazy("Bot")),
    ]

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(**KINDS[value]) if value in KINDS else rows.none()


class SanctionFilter(filters.Filter):
    title, parameter_name = gettext_lazy("Sanction"), "sanction"
    options = Penalty.choices

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(
            pk__in=Sanction.objects.filter(penalty=value).in_force().values("player")
        )


class NewPlayerForm(ReasonedForm, BaseUserCreationForm):  # type: ignore[type-arg]
    def set_password_and_save(self, user: Player, *args: Any, **options: Any) -> Player:
        """`PlayerAdmin` does both."""
        return user


class GroupsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, group: Group) -> str:
        return labels.group_name(group.name)


class RoleForm(ReasonedForm):
    groups = GroupsField(
        Group.objects.order_by("name"),
        label=labels.FIELDS["groups"],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        help_texts = {
            "is_staff": gettext_lazy(
                "Can open the desk. Operators and Moderators are always staff."
            ),
            "is_superuser": gettext_lazy("Can do everything, and change the site's settings."),
        }

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data
        is_moderator = any(group.name == permissions.GROUP for group in answers.get("groups", ()))
        if (is_moderator or answers["is_superuser"]) and not answers["is_staff"]:
            answers["is_staff"] = True
        super().clean()
        return answers


@admin.register(Player)
class PlayerAdmin(AuditedAdmin):
    position = 3
    heading, add_title = plazy("desk", "Players"), lazy("Add player")
    added, changed = gettext_noop("Added a player"), gettext_noop("Changed a player")
    desk_actions = player_actions.ALL
    change_form_template = "admin/desk/player.html"
    add_form_template = "admin/change_form.html"

    list_display = [
        column("username", labels.FIELDS["username"], str),
        "kind",
        "standing",
        time_column("date_joined", pgettext_lazy("desk", "Joined")),
    ]
    list_filter = [KindFilter, SanctionFilter]
    search_help_text = labels.FIELDS["username"]
    search_fields = ["username"]
    ordering = ["-date_joined"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        standing = Sanction.objects.filter(player=OuterRef("pk")).in_force()
        players: QuerySet[Player] = super().get_queryset(request)
        return players.annotate(
            **{it: Exists(standing.filter(penalty=it)) for it in Penalty.values}
        )

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["username", "email"] if staff_of(request).is_superuser else ["username"]

    @admin.display(description=KindFilter.title)
    def kind(self, player: Player) -> str:
        if player.is_staff:
            return _("Operator") if player.is_superuser else _("Staff")
        return _("Guest") if player.is_guest else _("Bot") if player.is_bot else _("Member")

    @admin.display(description=pgettext_lazy("desk", "Standing"))
    def standing(self, player: Player) -> str:
        imposed = [_(word) for it, word in sanctions.IMPOSED.items() if vars(player)[it.value]]
        return ", ".join(imposed) or (
            _("In good standing") if player.is_active else pgettext("account", "Closed")
        )

    # Whoever can edit a role can make a superuser, so no permission is enough.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return staff_of(request).is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        actor = staff_of(request)
        return actor.is_superuser and obj != actor and not (obj and obj.is_guest)

    def get_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        if obj is None:
            return ["username", "password1", "password2", "reason"]
        return ["groups", "is_staff", "is_superuser", "is_bot", "reason"]

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        return super().get_form(request, obj, change, form=RoleForm if obj else NewPlayerForm)

    def add_view(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        if request.method == "POST" and self.has_add_permission(request):
            # Django's view is one transaction, and hashing is too slow for that.
            vars(request)["password_hash"] = make_password(request.POST.get("password1", ""))
        return sensitive_post_parameters()(super().add_view)(request, *args, **options)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if not change:
            obj.password = vars(request)["password_hash"]
        super().save_model(request, obj, form, change)
        if "is_bot" in form.changed_data:
            # After the commit: a move holds its match and may wait for this player's row.
            transaction.on_commit(lambda: player_changed.send(Player, player=obj))

    def page(self, request: HttpRequest, edited: Player) -> dict[str, Any]:
        # A form that was refused has left its answers on that copy.
        player = self.find(request, str(edited.pk))
        actor = staff_of(request)
        objection = permissions.over_player(actor, player)
        lines = Line.objects.readable_by(actor).filter(author=player).select_related("author")
        reports = Report.objects.shown_to(actor).filter(subject=player).order_by("-pk")
        matches = Match.objects.filter(seats__player=player).order_by("-opened_at")
        return {
            **record_of(player),
            "title": str(player),
            "kind": self.kind(player),
            "invitation": Invitation.objects.filter(invitees__player=player).first(),
            "lines": paged(request, "chat", lines),
            "reports": reports.select_related("subject", "reporter")[:RECENT],
            "matches": with_seats(matches)[:RECENT],
            "objection": objection,
            "actions": [] if objection else self.offered(actor, player),
        }
