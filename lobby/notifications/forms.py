from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.notifications.channels import hosts, webhooks
from lobby.notifications.models import Channel, Destination, Kind, Preferences, Service, choice_of

MOST_WEBHOOKS = 3
ALL_CHOICES = [choice_of(channel, kind) for channel in Channel for kind in Kind]


def _clock_field(label: Any) -> forms.TimeField:
    return forms.TimeField(
        label=label,
        required=False,
        input_formats=["%H:%M", "%H.%M", "%H"],
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )


@dataclass(frozen=True)
class Box:
    value: str
    label: str
    is_ticked: bool


class PreferencesForm(forms.Form):
    wanted = forms.MultipleChoiceField(choices=[(it, it) for it in ALL_CHOICES], required=False)
    quiet_from = _clock_field(pgettext_lazy("time of day", "From"))
    quiet_until = _clock_field(pgettext_lazy("time of day", "Until"))

    def __init__(self, preferences: Preferences, data: Any = None) -> None:
        self.preferences = preferences
        self.kinds = [kind for kind in Kind if kind != Kind.REPORT or preferences.player.is_staff]
        initial = {
            "wanted": [choice for choice in ALL_CHOICES if choice not in preferences.muted],
            "quiet_from": preferences.quiet_from,
            "quiet_until": preferences.quiet_until,
        }
        super().__init__(data, initial=initial)

    def rows(self) -> list[tuple[str, list[Box]]]:
        wanted = self["wanted"].value()

        def box(channel: Channel, kind: Kind) -> Box:
            choice = choice_of(channel, kind)
            return Box(choice, f"{kind.label}: {channel.label}", choice in wanted)

        return [
            (str(kind.label), [box(channel, kind) for channel in Channel]) for kind in self.kinds
        ]

    def clean(self) -> None:
        if self.errors:
            return
        start, end = self.cleaned_data["quiet_from"], self.cleaned_data["quiet_until"]
        if (start is None) != (end is None):
            self.add_error("quiet_until" if end is None else "quiet_from", _("Give both times."))
        elif start is not None and start == end:
            self.add_error("quiet_until", _("Quiet hours cannot end when they begin."))

    def save(self) -> None:
        fields = dict(self.cleaned_data)
        wanted = fields.pop("wanted")
        shown = [choice_of(channel, kind) for channel in Channel for kind in self.kinds]
        fields["muted"] = [
            choice
            for choice in ALL_CHOICES
            if (choice not in wanted if choice in shown else choice in self.preferences.muted)
        ]
        Preferences.objects.update_or_create(player=self.preferences.player, defaults=fields)


class WebhookForm(forms.Form):
    address = forms.CharField(
        label=gettext_lazy("Webhook address"),
        widget=forms.TextInput(
            {"inputmode": "url", "autocomplete": "off", "autocapitalize": "none"}
        ),
        help_text=gettext_lazy(
            "In Discord, copy it from a channel's Integrations. In Slack, add an incoming webhook. "
            "For ntfy, type ntfy.sh/ and then a topic that nobody would guess."
        ),
    )
    service = forms.ChoiceField(
        label=gettext_lazy("Service"),
        choices=[("", gettext_lazy("Tell from the address")), *Service.choices],
        required=False,
    )

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.player = player
        self.existing = Destination.objects.filter(player=player, channel=Channel.WEBHOOK)
        if not settings.NOTICE_HOSTS:
            del self.fields["service"]

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"].strip("\ufeff<> ")
        address = address if "://" in address else f"https://{address}"
        if why := hosts.refusal(address):
            raise forms.ValidationError(str(why))
        parts = urlsplit(address)
        address = parts._replace(netloc=parts.netloc.lower(), path=parts.path.rstrip("/")).geturl()
        if self.existing.exclude(address=address).count() >= MOST_WEBHOOKS:
            raise forms.ValidationError(
                _("You can have {most} webhooks. Remove one first.", most=MOST_WEBHOOKS)
            )
        return address

    def clean(self) -> None:
        if self.errors:
            return
        parts = urlsplit(self.cleaned_data["address"])
        known = hosts.CHAT_HOSTS.get(parts.hostname or "") or self.cleaned_data.get("service")
        if not known:
            self.add_error(
                "address", _("We cannot tell which chat service that address belongs to.")
            )
            return
        service = self.cleaned_data["service"] = Service(known)
        if not webhooks.PATHS[service].fullmatch(parts.path):
            why = _(
                "An address for {service} looks like {example}.",
                service=service.label,
                example=webhooks.EXAMPLES[service],
            )
            self.add_error("address", why)

    def save(self) -> None:
        self.existing.update_or_create(
            player=self.player,
            channel=Channel.WEBHOOK,
            address=self.cleaned_data["address"],
            defaults={
                "service": self.cleaned_data["service"],
                "is_stopped": False,
                "last_failure": "",
            },
        )
