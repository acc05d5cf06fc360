"""What the types of `cards` cannot say: which words of the vocabulary go together."""

from collections.abc import Iterator, Mapping
from itertools import product, starmap
from typing import get_args

from games.gwent.cards import ROWS, Ability, Card, Effect, Reach, Stand, Weather

_ON_UNITS: tuple[Reach, ...] = get_args(Reach)
_REACHES: dict[Effect, tuple[Reach | None, ...]] = {
    "sacrifice": ("neighbours", "right", "chosen", "weakest"),
    "weather": ("row", "chosen_row", "all"),
    "revive": ("chosen", "strongest", "weakest"),
    "summon": (None, "chosen_row"),
    "draw": (None,),
    "scout": (None,),
}
_COUNTED: tuple[Effect, ...] = ("damage", "boost", "draw", "scout", "summon")
_NEEDS_A_PLACE: tuple[Reach, ...] = ("self", "neighbours", "right", "row")


def faults(card: Card, cards: Mapping[str, Card], weather: Mapping[str, Weather]) -> Iterator[str]:
    if card.is_unit != (card.strength > 0):
        yield "units, and only units, have a strength"
    if card.is_collectible != (card.cost > 0):
        yield "the cards of a deck, and only those, have a cost"
    if not card.is_unit and not card.abilities:
        yield "it does nothing"
    if _asks_twice(card):
        yield "its abilities ask for two different choices"
    for ability in card.abilities:
        yield from _wording_faults(ability)
        yield from _bearer_faults(ability, card)
        if ability.weather is not None and ability.weather not in weather:
            yield f"there is no weather {ability.weather!r}"
        summoned = cards.get(ability.card or "")
        if ability.effect == "summon" and not (summoned and summoned.kind in ("unit", "token")):
            yield f"{ability.card!r} is not a unit that can be summoned"


def _wording_faults(ability: Ability) -> Iterator[str]:
    effect = ability.effect
    if ability.target not in _REACHES.get(effect, _ON_UNITS):
        yield f"{effect} cannot have the target {ability.target}"
    if (effect in _COUNTED) != (ability.amount > 0):
        yield f"{effect} {'needs an' if effect in _COUNTED else 'takes no'} amount"
    if ability.per and effect not in ("damage", "boost"):
        yield f"{effect} cannot be counted per {ability.per}"
    if ability.asks_for and ability.trigger != "deploy":
        yield "only a deploy ability can ask for a choice"
    is_own = effect in ("sacrifice", "scout", "summon", "revive")
    if ability.side != "ally" and (is_own or ability.target in ("self", "neighbours", "right")):
        yield f"{effect} on {ability.target} works only on its own side"


def _bearer_faults(ability: Ability, card: Card) -> Iterator[str]:
    needs_a_place = (
        ability.trigger != "deploy"
        or ability.only
        or ability.target in _NEEDS_A_PLACE
        or ability.per == "row_ally"
        or ability.effect == "sacrifice"
    )
    if needs_a_place and not card.is_unit:
        yield f"its {ability.effect} needs a place on the field"
    if ability.target == "self" or ability.effect == "sacrifice":
        if card.kind == "hero":
            yield "no effect touches a hero, not even its own"
        if ability.trigger == "death":
            yield "a dead unit cannot be its own target"
    # The turn waits for the scout's choice, and nothing else may be left half done meanwhile.
    if ability.effect == "scout" and (len(card.abilities) > 1 or ability.trigger != "deploy"):
        yield "scout must be the card's only ability, on deploy"


def _asks_twice(card: Card) -> bool:
    """A move names one target, which all the abilities that work at its place share."""
    for stand in starmap(Stand, product(ROWS, (0, 1), (0, 1), (0, 1))):
        working = card.triggered("deploy", stand)
        if len({(a.asks_for, a.side, a.limit, a.hurt) for a in working if a.asks_for}) > 1:
            return True
    return False
