"""What an ability is aimed at, as a noun phrase in the case that its sentence needs."""

from games.core.i18n import Message, pgettext, plazy
from games.gwent.cards import Ability, Card, Whose

BySide = dict[Whose, Message]

_UNITS: dict[str, BySide] = {
    "self": {"ally": plazy("accusative", "this unit")},
    "neighbours": {"ally": plazy("accusative", "its neighbours")},
    "right": {"ally": plazy("accusative", "the unit to its right")},
    "chosen": {
        "ally": plazy("accusative", "an ally"),
        "enemy": plazy("accusative", "an enemy"),
        "any": plazy("accusative", "a unit"),
    },
    "strongest": {
        "ally": plazy("accusative", "the strongest ally"),
        "enemy": plazy("accusative", "the strongest enemy"),
        "any": plazy("accusative", "the strongest unit"),
    },
    "weakest": {
        "ally": plazy("accusative", "the weakest ally"),
        "enemy": plazy("accusative", "the weakest enemy"),
        "any": plazy("accusative", "the weakest unit"),
    },
    "all": {
        "ally": plazy("accusative", "all allies"),
        "enemy": plazy("accusative", "all enemies"),
        "any": plazy("accusative", "all units"),
    },
}
_OTHER_UNITS: dict[str, BySide] = {
    "strongest": {
        "ally": plazy("accusative", "the strongest other ally"),
        "any": plazy("accusative", "the strongest other unit"),
    },
    "weakest": {
        "ally": plazy("accusative", "the weakest other ally"),
        "any": plazy("accusative", "the weakest other unit"),
    },
    "all": {
        "ally": plazy("accusative", "all other allies"),
        "any": plazy("accusative", "all other units"),
    },
}
"""For a card that would otherwise be among them itself."""
_A_HURT_UNIT: BySide = {
    "ally": plazy("accusative", "a hurt ally"),
    "enemy": plazy("accusative", "a hurt enemy"),
    "any": plazy("accusative", "a hurt unit"),
}
_IT: BySide = {
    "ally": plazy("accusative, of an ally", "it"),
    "enemy": plazy("accusative, of an enemy", "it"),
    "any": plazy("accusative, of a unit", "it"),
}

Cases = tuple[Message, Message]
"""The accusative and the dative."""

_THAT_ROW: Cases = plazy("accusative", "that row"), plazy("dative", "that row")
_ROWS: dict[str, dict[Whose, Cases]] = {
    "row": {
        "ally": (plazy("accusative", "this row"), plazy("dative", "this row")),
        "enemy": (plazy("accusative", "the facing row"), plazy("dative", "the facing row")),
        "any": (
            plazy("accusative", "this and the facing row"),
            plazy("dative", "this and the facing row"),
        ),
    },
    "chosen_row": {
        "ally": (plazy("accusative", "one of your rows"), plazy("dative", "one of your rows")),
        "enemy": (plazy("accusative", "an enemy row"), plazy("dative", "an enemy row")),
        "any": (plazy("accusative", "a row"), plazy("dative", "a row")),
    },
    "all": {
        "ally": (plazy("accusative", "both your rows"), plazy("dative", "both your rows")),
        "enemy": (plazy("accusative", "both enemy rows"), plazy("dative", "both enemy rows")),
        "any": (plazy("accusative", "every row"), plazy("dative", "every row")),
    },
}


def rows_aimed_at(ability: Ability, is_same_target: bool = False) -> Cases:
    if is_same_target and ability.target == "chosen_row":
        return _THAT_ROW
    return _ROWS[ability.target or ""][ability.side]


def units_aimed_at(ability: Ability, card: Card) -> str:
    may_be_itself = card.kind in ("unit", "token") and ability.side != "enemy"
    table = _UNITS | _OTHER_UNITS if may_be_itself else _UNITS
    match ability.target:
        case "row" | "chosen_row":
            return _on_rows(_narrowed(table["all"]["any"], ability), rows_aimed_at(ability))
        case "chosen" | "chosen_and_neighbours":
            unit = limited(
                (_A_HURT_UNIT if ability.hurt else table["chosen"])[ability.side], ability
            )
            if ability.target == "chosen":
                return unit
            return pgettext("accusative", "{unit} and its neighbours", unit=unit)
    return _narrowed(table[ability.target or ""][ability.side], ability)


def units_again(ability: Ability) -> str:
    """Those that the sentence before has named."""
    match ability.target:
        case "self" | "right":
            return str(_IT["any"])
        case "chosen":
            return str(_IT[ability.side])
        case "chosen_row":
            return _on_rows(str(_UNITS["all"]["any"]), _THAT_ROW)
    return pgettext("accusative, of units", "them")


def limited(units: Message | str, ability: Ability) -> str:
    if not ability.limit:
        return str(units)
    return pgettext(
        "accusative", "{units} of strength {limit} or less", units=units, limit=ability.limit
    )


def _narrowed(units: Message, ability: Ability) -> str:
    hurt = pgettext("accusative", "{units} among the hurt", units=units) if ability.hurt else units
    return limited(hurt, ability)


def _on_rows(units: str, rows: Cases) -> str:
    # Translators: {rows} is in the dative.
    return pgettext("accusative", "{units} on {rows}", units=units, rows=rows[1])
