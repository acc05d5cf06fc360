"""The form that settles a report in one step."""

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _
from lobby.access.models import MAX_REASON_LENGTH, Penalty
from lobby.accounts.models import Player
from lobby.moderation import permissions, settling
from lobby.moderation.admin.actions import Action
from lobby.moderation.admin.player_actions import SpanField
from lobby.moderation.audit import Decision
from lobby.moderation.forms import LineField
from lobby.moderation.models import Outcome, Report

PENALTIES = [
    ("", pgettext_lazy("sanction", "None")),
    (Penalty.WARNING, pgettext_lazy("sanction", "Warn")),
    (Penalty.MUTE, pgettext_lazy("sanction", "Mute")),
    (Penalty.BAN, pgettext_lazy("sanction", "Ban")),
]


class Settle(Action[Report]):
    """Has the fields that suit its report."""

    name = "settle"
    outcome = forms.ChoiceField(
        label=pgettext_lazy("report", "Outcome"),
        choices=[it for it in Outcome.choices if it[0] != Outcome.OPEN],
    )
    reply = LineField(
        label=gettext_lazy("A word to the reporter"),
        help_text=gettext_lazy(
            "Optional. They hear the outcome, but not the sanction or the reason."
        ),
        max_length=MAX_REASON_LENGTH,
        required=False,
    )

    def prepare(self) -> None:
        report = self.target
        self.fields["reason"].help_text = _("Goes in the audit log, and to anyone you act against.")
        self.accused = {
            str(player.pk): player
            for player in self.suspects()
            if not permissions.over_player(self.actor, player)
        }
        if not self.accused:
            return
        self.fields["penalty"] = forms.ChoiceField(
            label=_("Sanction"),
            choices=PENALTIES,
            initial="",
            required=False,
            widget=forms.RadioSelect,
        )
        self.fields["span"] = SpanField()
        if report.subject is None:
            names = [(pk, str(player)) for pk, player in self.accused.items()]
            self.fields["offender"] = forms.ChoiceField(
                label=_("Player"), choices=[("", _("Choose…")), *names], required=False
            )
        if report.line and not report.line.is_hidden:
            self.fields["hide"] = forms.BooleanField(
                label=_("Hide the message"), initial=True, required=False
            )

    def suspects(self) -> list[Player]:
        if self.target.subject:
            return [self.target.subject]
        match_id = self.target.match_id
        return list(Player.objects.filter(seats__match_id=match_id)) if match_id else []

    def perform(self, decision: Decision) -> None:
        answers = self.cleaned_data
        if answers["outcome"] == Outcome.DISMISSED:
            settling.dismiss(decision, self.target, answers["reply"])
            return
        remedy = settling.Remedy(
            hides_line=answers.get("hide", False),
            offender=self.target.subject or self.accused.get(answers.get("offender", "")),
            penalty=Penalty(answers["penalty"]) if answers.get("penalty") else None,
            span=answers.get("span"),
        )
        settling.uphold(decision, self.target, remedy, answers["reply"])
