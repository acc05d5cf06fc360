from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.forms import BaseUserCreationForm
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.views.decorators.debug import sensitive_post_parameters

from lobby.access.models import SANCTIONED, Penalty, Sanction
from lobby.accounts.models import Player, player_changed
from lobby.chat.models import Line
from lobby.matches.models import Match
from lobby.moderation import permissions
from lobby.moderation.admin import filters, player_actions
from lobby.moderation.admin.actions import staff_of
from lobby.moderation.admin.audited import AuditedAdmin, ReasonedForm
from lobby.moderation.admin.base import paged, time_column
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
    title = parameter_name = "kind"
    options = [(kind, kind.capitalize()) for kind in KINDS]

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(**KINDS[value]) if value in KINDS else rows.none()


class SanctionFilter(filters.Filter):
    title = parameter_name = "sanction"
    options = Penalty.choices

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(
            pk__in=Sanction.objects.filter(penalty=value).in_force().values("player")
        )


class NewPlayerForm(ReasonedForm, BaseUserCreationForm):  # type: ignore[type-arg]
    def set_password_and_save(self, user: Player, *args: Any, **options: Any) -> Player:
        """`PlayerAdmin` does both."""
        return user


class RoleForm(ReasonedForm):
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("name"), required=False, widget=forms.CheckboxSelectMultiple
    )

    class Meta:
        labels = {"is_staff": "Staff", "is_superuser": "Operator", "is_bot": "Bot account"}
        help_texts = {
            "is_staff": "Can open the desk. Operators and Moderators are always staff.",
            "is_superuser": "Can do everything, and change the site's settings.",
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
    noun = "a player"
    desk_actions = player_actions.ALL
    change_form_template = "admin/desk/player.html"
    add_form_template = "admin/change_form.html"

    list_display = ["username", "kind", "standing", time_column("date_joined", "joined")]
    list_filter = [KindFilter, SanctionFilter]
    search_help_text = "Name"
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

    def kind(self, player: Player) -> str:
        if player.is_staff:
            return "Operator" if player.is_superuser else "Staff"
        return "Guest" if player.is_guest else "Bot" if player.is_bot else "Member"

    def standing(self, player: Player) -> str:
        sanctions = ", ".join(word for it, word in SANCTIONED.items() if vars(player)[it.value])
        return sanctions or ("In good standing" if player.is_active else "Closed")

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
        self, request: HttpRequest, obj: Any = None, change: bool = False, **_: Any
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

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> Any:
        if edited := context["original"]:
            # A form that was refused has left its answers on that copy.
            context |= self.page(request, self.find(request, str(edited.pk)))
        return super().render_change_form(request, context, *args, **options)

    def page(self, request: HttpRequest, player: Player) -> dict[str, Any]:
        actor = staff_of(request)
        objection = permissions.over_player(actor, player)
        lines = Line.objects.readable_by(actor).filter(author=player).select_related("author")
        reports = Report.objects.shown_to(actor).filter(subject=player).order_by("-pk")
        matches = Match.objects.filter(seats__player=player).order_by("-opened_at")
        return {
            **record_of(player),
            "title": str(player),
            "kind": self.kind(player),
            "lines": paged(request, "chat", lines),
            "reports": reports.select_related("subject", "reporter")[:RECENT],
            "matches": with_seats(matches)[:RECENT],
            "objection": objection,
            "actions": [] if objection else self.offered(actor, player),
        }
