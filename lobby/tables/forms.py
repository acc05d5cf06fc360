"""The form that opens a table, derived from the game's declaration."""

from typing import Any

from django import forms
from django.http import QueryDict

from games.core.game import Game, Setup
from games.core.options import Choice, Number, Option
from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.matches.models import Pace
from lobby.matches.opening import Plan
from lobby.matches.paces import DEFAULT_TURN_SECONDS, in_words
from lobby.refusals import Invalid
from lobby.tables import pace_choices

OPTION_PREFIX = "option_"
PACE_HELP = "This is only the longest you may take: moves show at once at any pace."
NIGHT_STOPS = [("", "At paces under a day"), ("true", "At any pace by turn"), ("false", "Never")]
BOT_LEVELS = [("casual", "Casual"), ("strong", "Strong"), ("random", "Random")]


class TableForm(forms.Form):
    """Every field may be missing, so that one button can open a table with the defaults."""

    def __init__(self, presenter: Presenter, player: Player | None, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.game = game = presenter.game
        self.presenter, self.player = presenter, player
        # A switch that is off is missing too, so only the whole form speaks for the options.
        self.is_whole = data is not None and "whole" in data
        self.fields.update(_table_fields(game))
        set_by_presets = {key for preset in game.presets for key in preset.options}
        self.options = [option for option in game.options if option.key not in set_by_presets]
        self.fields.update({OPTION_PREFIX + it.key: _option_field(it) for it in self.options})
        if presenter.setup_label:
            self.fields["setup"] = forms.CharField(
                label=presenter.setup_label,
                widget=forms.Select(choices=setup_choices(presenter, player)),
            )
        for field in self.fields.values():
            field.required = False

    def option_fields(self) -> list[forms.BoundField]:
        return [self[OPTION_PREFIX + option.key] for option in self.options]

    def plan(self, *, against_bots: bool) -> Plan:
        given = self.cleaned_data
        options: dict[str, Any] = {}
        if self.is_whole:
            options = {option.key: given[OPTION_PREFIX + option.key] for option in self.options}
        for preset in self.game.presets:
            if preset.key == given.get("preset"):
                options.update(preset.options)
        players = given["players"] or self.fields["players"].initial
        pace, seconds = pace_choices.read(given["pace"])
        return Plan(
            game=self.game.name,
            players=players,
            options={key: value for key, value in options.items() if value != ""},
            is_private=against_bots or given.get("access") == "link",
            people_only=not given.get("programs"),
            pace=pace or None,
            turn_seconds=seconds,
            timeout_forfeits=given["timeout_forfeits"],
            stops_at_night=given["stops_at_night"],
            rated=False if given["friendly"] else None,
            bots=[given["bot_level"] or "casual"] * (players - 1) if against_bots else [],
        )

    def setup(self) -> Setup | None:
        return chosen_setup(self.presenter, self.player, self.cleaned_data.get("setup", ""))


def setup_choices(presenter: Presenter, player: Player | None) -> list[tuple[str, str]]:
    return [("", "Choose for me"), *((it.key, it.label) for it in presenter.setup_choices(player))]


def chosen_setup(presenter: Presenter, player: Player | None, key: str) -> Setup | None:
    if not key:
        return None
    for choice in presenter.setup_choices(player):
        if choice.key == key:
            return choice.setup
    raise Invalid(f"That {presenter.setup_label.lower()} can no longer be chosen. Pick another.")


def _table_fields(game: Game[Any, Any]) -> dict[str, forms.Field]:
    usual_pace = f"Relaxed: {in_words(DEFAULT_TURN_SECONDS)} a turn"
    suited = f"{Pace.LIVE}:{game.spell_seconds}"
    paces = [
        (k, f"{it} (suits this game)" if k == suited else it)
        for k, it in pace_choices.choices(game)
    ]
    return {
        "preset": forms.ChoiceField(
            choices=[(preset.key, preset.title) for preset in game.presets],
            initial=game.presets[0].key if game.presets else None,
        ),
        "players": forms.TypedChoiceField(
            label="Seats",
            choices=[(count, count) for count in game.players],
            coerce=int,
            initial=game.default_players,
        ),
        "access": forms.ChoiceField(
            label="Who can join",
            choices=[("public", "Anyone in the lobby"), ("link", "Only people with the link")],
        ),
        # Any pace that the site allows will do, listed or not. Opening the table checks it.
        "pace": forms.CharField(
            label="Pace",
            widget=forms.Select(choices=[("", usual_pace), *paces]),
            help_text=f"{PACE_HELP} Against bots, Relaxed has no clock.",
        ),
        "friendly": forms.BooleanField(
            label="Friendly: no rating changes",
            help_text="A match with house rules, a guest or a bot is always friendly.",
        ),
        "stops_at_night": forms.NullBooleanField(
            label="Stop clocks at night",
            widget=forms.Select(choices=NIGHT_STOPS),
            help_text="Each player's clock stands still in their own night.",
        ),
        "programs": forms.BooleanField(
            label="Programs may join",
            help_text="Bot accounts, and anyone who plays through the API.",
        ),
        "bot_level": forms.ChoiceField(label="Bots' level", choices=BOT_LEVELS),
        "timeout_forfeits": forms.BooleanField(
            label="One timeout loses the game",
            help_text="Otherwise a bot plays that turn, and keeps the seat after three in a row.",
        ),
    }


def _option_field(option: Option) -> forms.Field:
    common: dict[str, Any] = {"label": option.label, "help_text": option.help}
    if isinstance(option, Number):
        hint = {"placeholder": "Usual"} if option.default is None else {}
        return forms.IntegerField(
            min_value=option.low,
            max_value=option.high,
            initial=option.default,
            widget=forms.NumberInput(hint),
            **common,
        )
    if isinstance(option, Choice):
        usual = [("", "Usual")] if option.default is None else []
        choices = [*usual, *option.choices.items()]
        return forms.ChoiceField(choices=choices, initial=option.default, **common)
    return forms.BooleanField(initial=option.default, **common)
