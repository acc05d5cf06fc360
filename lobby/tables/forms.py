"""The form that opens a table, derived from the game's declaration."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict

from games.core.game import Game, Setup
from games.core.i18n import Text, _, lazy, pgettext
from games.core.options import Choice, Number, Option
from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.matches.models import Pace
from lobby.matches.opening import Plan
from lobby.matches.paces import DEFAULT_TURN_SECONDS, in_words
from lobby.refusals import Invalid
from lobby.tables import pace_choices

OPTION_PREFIX = "option_"
PACE_HELP = lazy("This is only the longest you may take: moves show at once at any pace.")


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
                label=str(presenter.setup_label),
                widget=forms.Select(choices=setup_choices(presenter, player)),
            )
        for field in self.fields.values():
            field.required = False

    def option_fields(self) -> list[forms.BoundField]:
        grouped = {key for group in self.game.option_groups for key in group.keys}
        return [self[OPTION_PREFIX + it.key] for it in self.options if it.key not in grouped]

    def option_groups(self) -> Iterator[tuple[Text, list[forms.BoundField], bool]]:
        """Each one's title and fields, and whether a change or a mistake keeps it unfolded."""
        for group in self.game.option_groups:
            options = [it for it in self.options if it.key in group.keys]
            fields = [self[OPTION_PREFIX + it.key] for it in options]
            is_open = any(
                field.errors or field.field.has_changed(option.default, field.value())
                for option, field in zip(options, fields, strict=True)
                if field.value() is not None
            )
            yield group.title, fields, is_open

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
            rated=False if given.get("friendly") else None,
            bots=[given["bot_level"] or "casual"] * (players - 1) if against_bots else [],
        )

    def setup(self) -> Setup | None:
        return chosen_setup(self.presenter, self.player, self.cleaned_data.get("setup", ""))


def bot_levels() -> list[tuple[str, str]]:
    return [
        ("casual", pgettext("bot level", "Casual")),
        ("strong", pgettext("bot level", "Strong")),
        ("expert", pgettext("bot level", "Expert")),
        ("random", pgettext("bot level", "Random")),
    ]


def setup_choices(presenter: Presenter, player: Player | None) -> list[tuple[str, str]]:
    return [
        ("", _("Choose for me")),
        *((it.key, str(it.label)) for it in presenter.setup_choices(player)),
    ]


def chosen_setup(presenter: Presenter, player: Player | None, key: str) -> Setup | None:
    if not key:
        return None
    for choice in presenter.setup_choices(player):
        if choice.key == key:
            return choice.setup
    raise Invalid(
        _("That {setup} can no longer be chosen. Pick another.", setup=presenter.setup_noun)
    )


def _table_fields(game: Game[Any, Any]) -> dict[str, forms.Field]:
    usual_pace = _("Relaxed: {time} a turn", time=in_words(DEFAULT_TURN_SECONDS))
    suited = f"{Pace.LIVE}:{game.spell_seconds}"
    paces = [
        (k, _("{pace} (suits this game)", pace=it) if k == suited else it)
        for k, it in pace_choices.choices(game)
    ]
    night_stops = [
        ("", _("At paces under a day")),
        ("true", _("At any pace by turn")),
        ("false", _("Never")),
    ]
    return {
        "preset": forms.ChoiceField(
            choices=[(preset.key, preset.title) for preset in game.presets],
            initial=game.presets[0].key if game.presets else None,
        ),
        "players": forms.TypedChoiceField(
            label=_("Seats"),
            choices=[(count, count) for count in game.players],
            coerce=int,
            initial=game.default_players,
        ),
        "access": forms.ChoiceField(
            label=_("Who can join"),
            choices=[
                ("public", _("Anyone in the lobby")),
                ("link", _("Only people with the link")),
            ],
        ),
        # Any pace that the site allows will do, listed or not. Opening the table checks it.
        "pace": forms.CharField(
            label=_("Pace"),
            widget=forms.Select(choices=[("", usual_pace), *paces]),
            help_text=" ".join([str(PACE_HELP), _("Against bots, Relaxed has no clock.")]),
        ),
        "friendly": forms.BooleanField(
            label=_("Friendly: no rating changes"),
            help_text=_("A match with house rules, a guest or a bot is always friendly."),
        ),
        "stops_at_night": forms.NullBooleanField(
            label=_("Stop clocks at night"),
            widget=forms.Select(choices=night_stops),
            help_text=_("Each player's clock stands still in their own night."),
        ),
        "programs": forms.BooleanField(
            label=_("Programs may join"),
            help_text=_("Bot accounts, and anyone who plays through the API."),
        ),
        "bot_level": forms.ChoiceField(label=_("Bots' level"), choices=bot_levels()),
        "timeout_forfeits": forms.BooleanField(
            label=_("One timeout loses the game"),
            help_text=_(
                "Otherwise a bot plays that turn, and keeps the seat after three in a row."
            ),
        ),
    }


def _option_field(option: Option) -> forms.Field:
    common: dict[str, Any] = {"label": option.label, "help_text": option.help}
    if isinstance(option, Number):
        hint = {"placeholder": pgettext("option", "Usual")} if option.default is None else {}
        return forms.IntegerField(
            min_value=option.low,
            max_value=option.high,
            initial=option.default,
            widget=forms.NumberInput(hint),
            **common,
        )
    if isinstance(option, Choice):
        usual = [("", pgettext("option", "Usual"))] if option.default is None else []
        choices = [*usual, *option.choices.items()]
        return forms.ChoiceField(choices=choices, initial=option.default, **common)
    return forms.BooleanField(initial=option.default, **common)
