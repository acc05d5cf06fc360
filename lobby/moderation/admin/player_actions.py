"""The forms on a player's page."""

from datetime import timedelta
from typing import ClassVar

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy

from games.core.i18n import _, lazy, plazy
from lobby.access import restrictions
from lobby.access.models import Penalty
from lobby.accounts.models import Player
from lobby.moderation import identity, sanctions
from lobby.moderation.admin.actions import Action, Receipt
from lobby.moderation.audit import Decision
from lobby.moderation.forms import LineField

SPANS = {
    "hour": (gettext_lazy("1 hour"), timedelta(hours=1)),
    "day": (gettext_lazy("1 day"), timedelta(days=1)),
    "week": (gettext_lazy("1 week"), timedelta(weeks=1)),
    "month": (gettext_lazy("30 days"), timedelta(days=30)),
    "ever": (gettext_lazy("For good"), None),
}


class SpanField(forms.ChoiceField):
    def __init__(self) -> None:
        choices = [(key, label) for key, (label, _span) in SPANS.items()]
        super().__init__(label=gettext_lazy("For how long"), choices=choices, initial="day")

    def clean(self, value: object) -> timedelta | None:
        return SPANS[super().clean(value)][1]


class Impose(Action[Player]):
    penalty: ClassVar[Penalty]
    span = SpanField()

    def perform(self, decision: Decision) -> None:
        sanctions.impose(decision, self.target, self.penalty, self.cleaned_data["span"])


class Warn(Impose):
    name, label, icon, penalty = (
        "warn",
        plazy("sanction", "Warn"),
        "triangle-alert",
        Penalty.WARNING,
    )
    effect = lazy(
        "They get your words. The warning stands against their name for the time you choose."
    )


class Mute(Impose):
    name, label, icon, penalty = (
        "mute",
        plazy("sanction", "Mute"),
        "message-square-off",
        Penalty.MUTE,
    )
    effect = lazy("They can play, but not chat.")


class Ban(Impose):
    name, label, icon, penalty, is_grave = (
        "ban",
        plazy("sanction", "Ban"),
        "gavel",
        Penalty.BAN,
        True,
    )
    effect = lazy("They are signed out everywhere at once, and bots take their seats.")


class Lift(Action[Player]):
    penalty: ClassVar[Penalty]
    icon = "undo-2"

    def is_offered(self) -> bool:
        return restrictions.in_force(self.target.pk, self.penalty) is not None

    def perform(self, decision: Decision) -> None:
        sanctions.lift(decision, self.target, self.penalty)


class LiftWarning(Lift):
    name, label, penalty = "lift-warning", lazy("Lift the warning"), Penalty.WARNING


class LiftMute(Lift):
    name, label, penalty = "lift-mute", lazy("Lift the mute"), Penalty.MUTE


class LiftBan(Lift):
    name, label, penalty = "lift-ban", lazy("Lift the ban"), Penalty.BAN
    effect = lazy("They can sign in again, and get back their seats in matches that are still on.")


class Rename(Action[Player]):
    name, label, icon = "rename", lazy("Rename"), "pencil"
    effect = lazy("They stay signed in, and are told the new name.")
    new_name = LineField(label=gettext_lazy("New name"))

    def is_offered(self) -> bool:
        return not identity.against_renaming(self.target)

    def perform(self, decision: Decision) -> None:
        identity.rename(decision, self.target, self.cleaned_data["new_name"])


class PasswordLink(Action[Player]):
    name, label, icon = "password-link", lazy("Issue a password link"), "key-round"
    effect = lazy("Whoever holds the link can take the account, so be sure of who is asking.")
    shows_a_page = True

    def is_offered(self) -> bool:
        return not identity.against_password_link(self.actor, self.target)

    def perform(self, decision: Decision) -> Receipt:
        context = {
            "title": _("A password link for {name}", name=self.target),
            "subject": self.target,
            "path": identity.issue_password_link(decision, self.target),
            "days": timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT).days,
        }
        return Receipt("admin/desk/password_link.html", context)


ALL = (LiftBan, LiftMute, LiftWarning, Warn, Mute, Ban, Rename, PasswordLink)
