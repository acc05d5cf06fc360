"""A table's options in words."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse
from django.utils.http import urlencode

from games.core.game import Game
from games.core.i18n import cache_by_language
from games.core.options import Preset


def preset_of(game: Game[Any, Any], options: Mapping[str, Any]) -> Preset | None:
    defaults = {option.key: option.default for option in game.options}
    chosen = {**defaults, **options}
    fitting = [it for it in game.presets if all(chosen[k] == v for k, v in it.options.items())]
    return max(fitting, key=lambda preset: len(preset.options), default=None)


def address(game: Game[Any, Any], options: Mapping[str, Any], players: int) -> str:
    """Of the rule book, as it reads for a table with these options."""
    usual, page = game.check_options(None, players), reverse("rules", args=[game.name])
    changed = {key: value for key, value in options.items() if value not in (None, usual.get(key))}
    return f"{page}?{urlencode({**changed, 'players': players})}" if changed else page


def house_rules(game: Game[Any, Any], options: Mapping[str, Any], players: int) -> list[str]:
    """The preset, and then each option that departs from it."""
    return list(_house_rules(game, tuple(options.items()), players))


@cache_by_language
def _house_rules(
    game: Game[Any, Any], chosen: tuple[tuple[str, Any], ...], players: int
) -> list[str]:
    options = dict(chosen)
    preset = preset_of(game, options)
    usual = game.check_options(preset.options if preset else None, players)
    departures = [
        option.describe(value)
        for option in game.options
        if (value := options.get(option.key)) not in (None, usual[option.key])
    ]
    return [str(preset.title), *departures] if preset else departures
