"""A card's text, generated from its data, and the keywords in it explained."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from games.core.i18n import Message, _, lazy, ngettext, nlazy, plazy
from games.gwent.card_phrases import limited, rows_aimed_at, units_again, units_aimed_at
from games.gwent.cards import Ability, Card, Condition, Tally, Trigger, Weather, Whose
from games.gwent.catalogue import CardSet
from games.gwent.keywords import FACING_ROW, KEYWORDS, Keyword


@dataclass(frozen=True, slots=True)
class Line:
    """One paragraph of a card. A spell's or a leader's has no heading."""

    heading: str
    body: str

    def __str__(self) -> str:
        return f"{self.heading}: {self.body}" if self.heading else self.body


# In each sentence, {units} and {unit} are in the accusative.
_ON_UNITS = {
    "damage": lazy("Damage {units} by {amount}."),
    "boost": lazy("Boost {units} by {amount}."),
    "heal": lazy("Heal {units}."),
    "destroy": lazy("Destroy {units}."),
    "sacrifice": lazy("Sacrifice {units}."),
    "move": lazy("Move {units}."),
    "shield": lazy("Shield {units}."),
    "lock": lazy("Lock {units}."),
}
_TALLIES: dict[Tally, Message] = {
    "row_ally": lazy("{amount} for each other unit on this row"),
    "hurt_enemy": lazy("{amount} for each hurt enemy"),
    "boosted_ally": lazy("{amount} for each boosted ally"),
    "shielded_ally": lazy("{amount} for each shielded ally"),
    "graveyard_unit": lazy("{amount} for each unit in your graveyard"),
}
_DRAWS: dict[Whose, Message] = {
    "ally": nlazy("Draw {count} card.", "Draw {count} cards."),
    "enemy": nlazy("Your opponent draws {count} card.", "Your opponent draws {count} cards."),
    "any": nlazy("Both players draw {count} card.", "Both players draw {count} cards."),
}
_REVIVED = {
    "chosen": plazy("accusative", "a unit"),
    "strongest": plazy("accusative", "your strongest unit"),
    "weakest": plazy("accusative", "your weakest unit"),
}
_CONDITIONS: dict[Condition, Message] = {
    "melee": plazy("gwent condition", "melee"),
    "ranged": plazy("gwent condition", "ranged"),
    "flanked": plazy("gwent", "flanked"),
    "alone": plazy("gwent", "alone"),
    "vanguard": plazy("gwent", "vanguard"),
}
_WEATHER = {
    "damage": lazy(
        "At the end of each turn of the row's owner, damage {units} of the row by {amount}."
    ),
    "boost": lazy(
        "At the end of each turn of the row's owner, boost {units} of the row by {amount}."
    ),
}
_UNDER_WEATHER = {
    "ends": plazy("accusative", "the unit at each end"),
    "strongest": plazy("accusative", "the strongest unit"),
    "weakest": plazy("accusative", "the weakest unit"),
}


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
            found.append(FACING_ROW)
        if ability.weather:
            weather = cards.weather[ability.weather]
            found.append(Keyword(weather.english_name, weather.name, weather_text(weather)))
        if ability.card and (token := cards[ability.card]).kind == "token":
            about = _("A token of strength {strength}.", strength=token.strength)
            about = f"{about} {card_text(token, cards)}".strip()
            found.append(Keyword(token.english_name, token.name, about))
    return [keyword for keyword in dict.fromkeys(found) if keyword]


def weather_text(weather: Weather) -> str:
    units = _UNDER_WEATHER[weather.target]
    return _WEATHER[weather.effect].format(units=units, amount=weather.amount)


def _heading(trigger: Trigger, only: Condition | None) -> str:
    return f"{KEYWORDS[trigger].name}" + (f" ({_CONDITIONS[only]})" if only else "")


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
            return _DRAWS[ability.side].format(count=ability.amount)
        case "scout":
            return _("Scout {count}.", count=ability.amount)
        case "summon":
            return _summons(ability, cards[ability.card or ""], is_same_target)
        case "revive":
            return _("Revive {unit}.", unit=limited(_REVIVED[ability.target or ""], ability))
        case "weather":
            accusative, dative = rows_aimed_at(ability, is_same_target)
            if ability.weather is None:
                # Translators: {rows} is in the dative.
                return _("Clear the weather from {rows}.", rows=dative)
            weather = cards.weather[ability.weather].name
            # Translators: {rows} is in the accusative.
            return _("Lay {weather} on {rows}.", weather=weather, rows=accusative)
    units = units_again(ability) if is_same_target else units_aimed_at(ability, card)
    return _ON_UNITS[ability.effect].format(units=units, amount=_amount(ability))


def _summons(ability: Ability, summoned: Card, is_same_row: bool) -> str:
    if summoned.english_name[0] in "AEIOU":
        units = ngettext("an {card}", "{count} {card}s", ability.amount, card=summoned.name)
    else:
        units = ngettext("a {card}", "{count} {card}s", ability.amount, card=summoned.name)
    is_token = summoned.kind == "token"
    if ability.target is None:
        sentence = _("Summon {units}.") if is_token else _("Summon {units} from your deck.")
        return sentence.format(units=units)
    row = rows_aimed_at(ability, is_same_row)[0]
    if is_token:
        return _("Summon {units} to {row}.", units=units, row=row)
    return _("Summon {units} from your deck to {row}.", units=units, row=row)


def _amount(ability: Ability) -> str:
    amount = str(ability.amount)
    if ability.per:
        amount = _TALLIES[ability.per].format(amount=amount)
    return _("{amount}, up to {most}", amount=amount, most=ability.most) if ability.most else amount
