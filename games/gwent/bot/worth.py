"""What a card in hand is worth: the points that it brings on a typical field."""

from collections.abc import Sequence
from functools import cache

from games.gwent.cards import Ability, Condition, Effect, Reach, Tally
from games.gwent.catalogue import CardSet, card_set

AVERAGE_CARD = 7.5
DEATH_ODDS = 0.4
"""How often a death ability goes off before the round ends."""

_TURNS = 4
_UNITS: dict[Reach | None, float] = {
    "neighbours": 1.7,
    "right": 0.9,
    "row": 3.5,
    "chosen_row": 4,
    "all": 5.5,
    "chosen_and_neighbours": 2.6,
}
_COUNTS: dict[Tally | None, float] = {
    None: 1,
    "row_ally": 4,
    "hurt_enemy": 2,
    "boosted_ally": 3,
    "shielded_ally": 2.5,
    "graveyard_unit": 6,
}
_HOW_OFTEN: dict[Condition | None, float] = {None: 1, "flanked": 0.8, "alone": 0.7, "vanguard": 0.5}
_POINTS: dict[Effect, float] = {
    "heal": 0.4,
    "sacrifice": 2.5,
    "move": 0.5,
    "shield": 0.6,
    "lock": 2,
}


@cache
def worth(rules_version: int, card_id: str) -> float:
    cards = card_set(rules_version)
    card = cards[card_id]
    by_row = {"melee": 0.0, "ranged": 0.0}
    total = float(card.strength)
    for ability in card.abilities:
        times = {"deploy": 1, "turn_end": _TURNS, "death": DEATH_ODDS}[ability.trigger]
        points = times * _typical(ability, cards)
        if ability.only in by_row:
            by_row[ability.only] += points
        else:
            total += points * _HOW_OFTEN[ability.only]
    return total + max(by_row.values())


@cache
def death_worth(rules_version: int, card_id: str) -> float:
    cards = card_set(rules_version)
    return sum(_typical(a, cards) for a in cards[card_id].abilities if a.trigger == "death")


def kept_worth(rules_version: int, card_id: str, hand: Sequence[str], deck: Sequence[str]) -> float:
    """Its worth in this hand: less if what it summons has left the deck, or among many spells."""
    cards = card_set(rules_version)
    total = worth(rules_version, card_id)
    for ability in cards[card_id].abilities:
        if ability.card and cards[ability.card].is_collectible and ability.card not in deck:
            total -= _typical(ability, cards)
    if not cards[card_id].is_unit and sum(not cards[held].is_unit for held in hand) > 3:
        total -= 2
    return total


def _typical(ability: Ability, cards: CardSet) -> float:
    units = _UNITS.get(ability.target, 1)
    is_friendly = ability.side == "ally"
    match ability.effect:
        case "damage" | "boost":
            amount = min(ability.amount * _COUNTS[ability.per], ability.most or 99)
            return amount * units * (1 if is_friendly == (ability.effect == "boost") else -0.5)
        case "destroy" if is_friendly:
            return -1
        case "destroy":
            return 0.8 * (
                ability.limit or {"strongest": 10, "weakest": 3}.get(ability.target or "", 8)
            )
        case "summon":
            return ability.amount * worth_as_arrival(cards, ability.card or "", _TURNS - 1)
        case "revive":
            return 0.9 * (ability.limit or 6)
        case "draw":
            return ability.amount * AVERAGE_CARD * {"ally": 1, "enemy": -1, "any": 0}[ability.side]
        case "scout":
            return AVERAGE_CARD + ability.amount / 2
        case "weather":
            return 1.8 * _TURNS if ability.weather else 1
    return _POINTS[ability.effect] * units


def worth_as_arrival(cards: CardSet, card_id: str, turns: float) -> float:
    """A summoned or revived unit does not deploy, but it does work in the turns that follow."""
    card = cards[card_id]
    growth = sum(a.amount for a in card.abilities if a.trigger == "turn_end" and not a.only)
    return card.strength + growth * turns
