"""A card's text, generated from its data, and the keywords in it explained."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from games.core.words import counted, one
from games.gwent.cards import Ability, Card, Condition, Reach, Tally, Trigger, Weather, Whose
from games.gwent.catalogue import CardSet


@dataclass(frozen=True, slots=True)
class Keyword:
    name: str
    explanation: str


@dataclass(frozen=True, slots=True)
class Line:
    """One paragraph of a card. A spell's or a leader's has no heading."""

    heading: str
    body: str

    def __str__(self) -> str:
        return f"{self.heading}: {self.body}" if self.heading else self.body


KEYWORDS = {
    name.lower().replace(" ", "_"): Keyword(name, explanation)
    for name, explanation in {
        "Hero": "No effect touches a hero, for good or ill.",
        "Spell": "It takes effect and goes straight to your graveyard.",
        "Leader": "Once a match, use this ability as your turn instead of playing a card.",
        "Token": "It is in no deck. Only another card brings it to the field.",
        "Deploy": "When you play this from your hand, but not when it is summoned or revived.",
        "Turn end": "At the end of each of your turns, including the one on which you pass.",
        "Death": "When this is destroyed or brought to 0, but not when the round ends.",
        "Melee": "Works only on the melee row.",
        "Ranged": "Works only on the ranged row.",
        "Flanked": "Works only with a unit on both sides of it.",
        "Alone": "Works only with no other unit on its row.",
        "Vanguard": "Works only while the enemy has no unit on the field.",
        "Neighbours": "The units directly to the left and right on the same row.",
        "Damage": "Lower a unit's strength. At 0 it goes to the graveyard.",
        "Boost": "Raise a unit's strength. A unit above its base strength is boosted.",
        "Hurt": "Below its base strength.",
        "Heal": "Bring a hurt unit back to its base strength.",
        "Destroy": "Send a unit to the graveyard. A shield does not stop this.",
        "Sacrifice": "Destroy an ally, and boost this unit by the strength that it had.",
        "Move": "Send a unit to the right end of its other row, if there is room.",
        "Shield": "A shield stops the next damage to its unit, however great, and breaks.",
        "Lock": "A locked unit's abilities do nothing for as long as it is on the field.",
        "Weather": "It lies on a row until the round ends or other weather takes its place.",
        "Draw": "Take your deck's top card. With 10 in hand it goes to the graveyard instead.",
        "Scout": "Look at that many cards of your deck. Keep one, and shuffle the rest back in.",
        "Summon": "Bring a unit to the field, to the right of this one, if its row has room.",
        "Revive": "Bring a unit back from your graveyard at its base strength. Heroes stay there.",
    }.items()
}

_TALLIES: dict[Tally, str] = {
    "row_ally": "other unit on this row",
    "hurt_enemy": "hurt enemy",
    "boosted_ally": "boosted ally",
    "shielded_ally": "shielded ally",
    "graveyard_unit": "unit in your graveyard",
}
_UNITS: dict[Whose, tuple[str, str]] = {
    "ally": ("ally", "allies"),
    "enemy": ("enemy", "enemies"),
    "any": ("unit", "units"),
}
_ROWS: dict[str, dict[Whose, str]] = {
    "row": {"ally": "this row", "enemy": "the facing row", "any": "this and the facing row"},
    "chosen_row": {"ally": "one of your rows", "enemy": "an enemy row", "any": "a row"},
    "all": {"ally": "both your rows", "enemy": "both enemy rows", "any": "every row"},
}
_AGAIN: dict[Reach | None, str] = {
    "self": "it",
    "right": "it",
    "chosen": "it",
    "chosen_row": "all units on that row",
}
_FACING = Keyword("Facing row", "The enemy's row of the same kind: melee faces melee.")


def card_lines(card: Card, cards: CardSet) -> list[Line]:
    lines = []
    for (trigger, only), group in groupby(card.abilities, lambda a: (a.trigger, a.only)):
        abilities = list(group)
        sentences = [
            _sentence(ability, card, cards, _has_same_target(ability, previous))
            for previous, ability in zip([None, *abilities], abilities, strict=False)
        ]
        lines.append(Line(_heading(trigger, only) if card.is_unit else "", " ".join(sentences)))
    return lines


def card_text(card: Card, cards: CardSet) -> str:
    return " ".join(map(str, card_lines(card, cards)))


def card_keywords(card: Card, cards: CardSet) -> list[Keyword]:
    """All that a reader of this card may need explained, with its weather and its tokens."""
    found = [KEYWORDS.get(card.kind)]
    for ability in card.abilities:
        keys = [
            ability.trigger if card.is_unit else "",
            ability.only or "",
            ability.effect,
            "neighbours" if "neighbours" in (ability.target or "") else "",
            "hurt" if ability.hurt or ability.per == "hurt_enemy" else "",
        ]
        found += [KEYWORDS.get(key) for key in keys]
        if ability.target == "row" and ability.side != "ally":
            found.append(_FACING)
        if ability.weather:
            weather = cards.weather[ability.weather]
            found.append(Keyword(weather.name, weather_text(weather)))
        if ability.card and (token := cards[ability.card]).kind == "token":
            about = f"A token of strength {token.strength}. {card_text(token, cards)}"
            found.append(Keyword(token.name, about.strip()))
    return [keyword for keyword in dict.fromkeys(found) if keyword]


def weather_text(weather: Weather) -> str:
    whom = "the unit at each end" if weather.target == "ends" else f"the {weather.target} unit"
    return (
        f"At the end of each turn of the row's owner, {weather.effect} {whom} "
        f"of the row by {weather.amount}."
    )


def _heading(trigger: Trigger, only: Condition | None) -> str:
    return KEYWORDS[trigger].name + (f" ({only})" if only else "")


def _has_same_target(ability: Ability, previous: Ability | None) -> bool:
    """Whether "it", "them" or "that row" says the target. The strongest may be another by then."""
    if previous is None or ability.target in (None, "strongest", "weakest"):
        return False
    aim = attrgetter("target", "side", "limit", "hurt")
    is_of_a_kind = (ability.effect == "weather") == (previous.effect == "weather")
    return aim(ability) == aim(previous) and (is_of_a_kind or ability.target == "chosen_row")


def _sentence(ability: Ability, card: Card, cards: CardSet, is_same_target: bool) -> str:
    match ability.effect:
        case "draw":
            who = {"ally": "Draw", "enemy": "Your opponent draws", "any": "Both players draw"}
            return f"{who[ability.side]} {counted(ability.amount, 'card')}."
        case "scout":
            return f"Scout {ability.amount}."
        case "summon":
            return _summons(ability, cards[ability.card or ""], is_same_target)
        case "revive":
            which = "a" if ability.target == "chosen" else f"your {ability.target}"
            return f"Revive {which} unit{_limit(ability)}."
        case "weather":
            is_chosen = is_same_target and ability.target == "chosen_row"
            rows = "that row" if is_chosen else _ROWS[ability.target or ""][ability.side]
            if ability.weather is None:
                return f"Clear the weather from {rows}."
            return f"Lay {cards.weather[ability.weather].name} on {rows}."
    whom = _AGAIN.get(ability.target, "them") if is_same_target else _targets(ability, card)
    return f"{ability.effect.capitalize()} {whom}{_amount(ability)}."


def _summons(ability: Ability, summoned: Card, is_same_row: bool) -> str:
    what = one(summoned.name) if ability.amount == 1 else counted(ability.amount, summoned.name)
    origin = "" if summoned.kind == "token" else " from your deck"
    where = " to that row" if is_same_row else " to one of your rows" if ability.target else ""
    return f"Summon {what}{origin}{where}."


def _targets(ability: Ability, card: Card) -> str:
    hurt, limit = "hurt " if ability.hurt else "", _limit(ability)
    single, many = (hurt + noun for noun in _UNITS[ability.side])
    other = "other " if card.kind in ("unit", "token") and ability.side != "enemy" else ""
    match ability.target:
        case "self":
            return "this unit"
        case "neighbours":
            return f"its {hurt}neighbours{limit}"
        case "right":
            return f"the {hurt}unit to its right{limit}"
        case "chosen":
            return f"{one(single)}{limit}"
        case "chosen_and_neighbours":
            return f"{one(single)}{limit} and its neighbours"
        case "strongest" | "weakest":
            return f"the {ability.target} {other}{single}{limit}"
        case "row":
            return f"all {other}{hurt}units{limit} on {_ROWS['row'][ability.side]}"
        case "chosen_row":
            return f"all {other}{hurt}units{limit} on {_ROWS['chosen_row'][ability.side]}"
    return f"all {other}{many}{limit}"


def _amount(ability: Ability) -> str:
    if not ability.amount:
        return ""
    each = f" for each {_TALLIES[ability.per]}" if ability.per else ""
    return f" by {ability.amount}{each}" + (f", up to {ability.most}" if ability.most else "")


def _limit(ability: Ability) -> str:
    return f" of strength {ability.limit} or less" if ability.limit else ""
