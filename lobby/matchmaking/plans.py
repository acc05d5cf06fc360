"""The tables that matchmaking opens."""

from dataclasses import replace
from typing import Any

from games.core.game import Game
from lobby.matches.opening import Plan
from lobby.refusals import Invalid


def usual_plan(game: Game[Any, Any], preset_key: str = "", **terms: Any) -> Plan:
    """For as few as can play, by the game's first rule set unless another is named."""
    presets = [it for it in game.presets if preset_key in ("", it.key)]
    if preset_key and not presets:
        raise Invalid("Choose a rule set from the list.")
    options = presets[0].options if presets else {}
    return replace(Plan(game=game.name, players=game.players[0], options=options), **terms)
