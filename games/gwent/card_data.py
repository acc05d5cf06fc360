"""The cards and the weather as JSON-ready data, for programs."""

from typing import Any

from msgspec import structs, to_builtins

from games.gwent.card_text import card_text, weather_text
from games.gwent.catalogue import card_set


def card_data() -> list[dict[str, Any]]:
    cards = card_set()
    described = [
        to_builtins(card)
        | {
            "name": card.name,
            "text": card_text(card, cards),
            "flavour": card.flavour,
            "abilities": [structs.asdict(ability) for ability in card.abilities],
        }
        for card in cards.cards.values()
    ]
    return described + [
        to_builtins(it) | {"kind": "weather", "name": it.name, "text": weather_text(it)}
        for it in cards.weather.values()
    ]
