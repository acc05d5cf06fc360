from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.core.i18n import _
from lobby import time_zones
from lobby.accounts.models import Player
from lobby.matches.nights import MOST_HOURS, Night


class HolidayForm(forms.Form):
    days = forms.IntegerField(
        error_messages=dict.fromkeys(
            ["required", "invalid"], gettext_lazy("Give a whole number of days.")
        )
    )
    first_day = forms.DateField(
        required=False,
        error_messages={"invalid": gettext_lazy("Give the first day as year-month-day.")},
    )


def _hour_field(label: Any) -> forms.TypedChoiceField:
    hours = [(hour, f"{hour:02}:00") for hour in range(24)]
    return forms.TypedChoiceField(label=label, choices=hours, coerce=int)


def _zones() -> list[tuple[str, str]]:
    places = [(name, name.replace("_", " ")) for name in sorted(time_zones.names())]
    return [("", _("Follow my browser")), *places]


class TimeForm(forms.Form):
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        choices=_zones,
        required=False,
        widget=forms.Select({"translate": "no"}),
    )
    night_from = _hour_field(gettext_lazy("Night begins"))
    night_until = _hour_field(gettext_lazy("Night ends"))

    def __init__(self, player: Player, data: Any = None) -> None:
        self.player = player
        initial = {
            "time_zone": player.time_zone if player.has_chosen_time_zone else "",
            "night_from": player.night_from,
            "night_until": player.night_until,
        }
        super().__init__(data, initial=initial)

    def clean(self) -> None:
        if self.errors:
            return
        hours = Night(self.cleaned_data["night_from"], self.cleaned_data["night_until"]).hours
        if not 1 <= hours <= MOST_HOURS:
            why = _(
                "A night lasts from 1 to {most} hours, and this one would last {hours}.",
                most=MOST_HOURS,
                hours=hours,
            )
            self.add_error("night_until", why)

    def save(self) -> None:
        chosen = self.cleaned_data["time_zone"]
        fields = self.cleaned_data | {
            "time_zone": chosen or self.player.time_zone,
            "has_chosen_time_zone": bool(chosen),
        }
        Player.objects.filter(pk=self.player.pk).update(**fields)
