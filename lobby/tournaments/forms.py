"""The form that makes a tournament: a table's form, and what a tournament adds to it."""

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.html import format_html

from games.core.i18n import _, lazy, pgettext
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.matches.models import Pace
from lobby.tables.forms import OPTION_PREFIX, PACE_HELP, TableForm
from lobby.tournaments import organising
from lobby.tournaments.models import MAX_NAME_LENGTH, Format

FORMAT_HELP = {
    Format.SWISS: lazy("A few rounds, equals against equals. Nobody drops out."),
    Format.LEAGUE: lazy("Everybody meets everybody."),
    Format.KNOCKOUT: lazy("The winners go on, until one is left."),
    Format.SERIES: lazy("One table plays several matches for a total."),
}


class TournamentForm(TableForm):
    def __init__(self, organiser: Player, game: str, data: QueryDict | None) -> None:
        presenter = presenters().get(game) or next(iter(presenters().values()))
        if data is not None and data.get("whole") != presenter.game.name:
            data = _without_rules(data)
        super().__init__(presenter, organiser, data)
        self.fields.pop("setup", None)
        self.fields.update(self._own_fields())
        self.initial.update(game=self.game.name, format=Format.SWISS)
        pace = self.fields["pace"]
        pace.help_text = str(PACE_HELP)
        pace.widget.choices = [it for it in pace.widget.choices if Pace.UNTIMED not in it[0]]
        self.fields["friendly"].help_text = _("A match with house rules or a guest is friendly.")

    def formats(self) -> list[tuple[Format, str]]:
        return [(format_, str(text)) for format_, text in FORMAT_HELP.items()]

    def tournament_plan(self) -> organising.Plan:
        given, table = self.cleaned_data, self.plan(against_bots=False)
        return organising.Plan(
            name=given["name"],
            game=table.game,
            format=given["format"],
            table_size=given["players"],
            # The field is hidden for the other formats, and may still hold a number.
            rounds=given["rounds"] if given["format"] in organising.HAS_ROUND_COUNT else None,
            options=table.options,
            pace=table.pace,
            turn_seconds=table.turn_seconds,
            rated=table.rated,
            is_private=table.is_private,
            starts_at=given["starts_at"],
            most_entrants=given["most_entrants"],
        )

    def _own_fields(self) -> dict[str, forms.Field]:
        usual = pgettext("option", "Usual")
        zone = format_html('<span translate="no">{}</span>', timezone.get_current_timezone_name())
        return {
            "name": forms.CharField(
                label=pgettext("of a tournament", "Name"),
                max_length=MAX_NAME_LENGTH,
                widget=forms.TextInput({"autocomplete": "off", "dir": "auto"}),
            ),
            "game": forms.ChoiceField(choices=[(name, name) for name in presenters()]),
            "format": forms.ChoiceField(choices=Format.choices),
            "players": forms.TypedChoiceField(
                label=_("Players at a table"),
                help_text=_("Usually as few as can play. A series takes as many as fit."),
                choices=[("", usual), *((it, it) for it in self.game.players if it > 1)],
                coerce=int,
                empty_value=None,
                required=False,
            ),
            "rounds": forms.IntegerField(
                label=pgettext("of a tournament", "Rounds"),
                help_text=_("Usually as many as suit the number of entrants."),
                min_value=1,
                max_value=organising.MAX_ROUNDS,
                widget=forms.NumberInput({"placeholder": usual}),
                required=False,
            ),
            "starts_at": forms.DateTimeField(
                label=pgettext("of a tournament", "Start"),
                help_text=_("In {zone} time. Leave it empty to start by hand.", zone=zone),
                widget=forms.DateTimeInput({"type": "datetime-local"}),
                required=False,
            ),
            "most_entrants": forms.IntegerField(
                label=_("Most entrants"),
                min_value=2,
                max_value=organising.MAX_ENTRANTS,
                widget=forms.NumberInput({"placeholder": usual}),
                required=False,
            ),
        }


def _without_rules(data: QueryDict) -> QueryDict:
    """With no script, the form still shows the rules of the game that was chosen before."""
    kept = data.copy()
    for name in data:
        if name in ("whole", "preset") or name.startswith(OPTION_PREFIX):
            del kept[name]
    return kept
