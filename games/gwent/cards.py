"""What a card is, and the vocabulary that its abilities are written in."""

from typing import Annotated, Literal, NamedTuple

import msgspec

from games.core.i18n import Message

RowName = Literal["melee", "ranged"]
ROWS: tuple[RowName, RowName] = ("melee", "ranged")
OTHER_ROW: dict[RowName, RowName] = {"melee": "ranged", "ranged": "melee"}
NEUTRAL = "neutral"

Kind = Literal["unit", "hero", "spell", "leader", "token"]
Trigger = Literal["deploy", "turn_end", "death"]
Condition = Literal["melee", "ranged", "flanked", "alone", "vanguard"]
Whose = Literal["ally", "enemy", "any"]
Tally = Literal["row_ally", "hurt_enemy", "boosted_ally", "shielded_ally", "graveyard_unit"]
Reach = Literal[
    "self",
    "neighbours",
    "right",
    "row",
    "strongest",
    "weakest",
    "all",
    "chosen",
    "chosen_and_neighbours",
    "chosen_row",
]
Effect = Literal[
    "damage",
    "boost",
    "heal",
    "destroy",
    "sacrifice",
    "move",
    "shield",
    "lock",
    "weather",
    "draw",
    "scout",
    "summon",
    "revive",
]

Small = Annotated[int, msgspec.Meta(ge=0, le=15)]


def _key_in_file(field: str) -> str:
    return field.removeprefix("english_")


def _translated(key: str, english: str) -> str:
    """A text of a set's file in the reader's language. Its key there is its context."""
    return str(Message(english, context=key))


class Stand(NamedTuple):
    """What a condition can ask about a unit's place. A spell or a leader has none."""

    row: RowName
    to_left: int
    to_right: int
    enemies: int


class Ability(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    effect: Effect
    trigger: Trigger = "deploy"
    only: Condition | None = None
    """Where the unit must stand for the ability to work."""
    target: Reach | None = None
    side: Whose = "ally"
    amount: Small = 0
    per: Tally | None = None
    """The amount counts once for each of these, up to `most` in all."""
    most: Small = 0
    limit: Small = 0
    """If set, only a unit of at most this strength is a target."""
    hurt: bool = False
    """If set, only a unit below its base strength is a target."""
    card: str | None = None
    """What to summon."""
    weather: str | None = None
    """What to lay on the row. The weather effect without one clears the row."""

    @property
    def asks_for(self) -> Literal["unit", "row", "graveyard"] | None:
        """The kind of thing that its player must choose."""
        match self.target:
            case "chosen" | "chosen_and_neighbours":
                return "graveyard" if self.effect == "revive" else "unit"
            case "chosen_row":
                return "row"
        return None

    def works_at(self, stand: Stand | None) -> bool:
        if self.only is None or stand is None:
            return self.only is None
        match self.only:
            case "flanked":
                return stand.to_left > 0 and stand.to_right > 0
            case "alone":
                return stand.to_left == stand.to_right == 0
            case "vanguard":
                return stand.enemies == 0
        return self.only == stand.row


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename=_key_in_file):
    id: Annotated[str, msgspec.Meta(pattern="^[a-z]+(-[a-z]+)*$")]
    english_name: Annotated[str, msgspec.Meta(min_length=1, max_length=18)]
    emblem: str
    english_flavour: Annotated[str, msgspec.Meta(max_length=70)]
    faction: str
    kind: Kind = "unit"
    cost: Small = 0
    strength: Small = 0
    abilities: tuple[Ability, ...] = ()

    @property
    def name(self) -> str:
        return _translated("name", self.english_name)

    @property
    def flavour(self) -> str:
        return _translated("flavour", self.english_flavour)

    @property
    def is_unit(self) -> bool:
        """Whether it stands on a row, as heroes and tokens do too."""
        return self.kind not in ("spell", "leader")

    @property
    def is_collectible(self) -> bool:
        """Whether it can be one of a deck's cards."""
        return self.kind not in ("token", "leader")

    def triggered(self, trigger: Trigger, stand: Stand | None) -> list[Ability]:
        return [a for a in self.abilities if a.trigger == trigger and a.works_at(stand)]


class Weather(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename=_key_in_file):
    """It acts on its row at the end of each turn of the row's owner."""

    id: str
    english_name: str
    emblem: str
    effect: Literal["damage", "boost"]
    target: Literal["strongest", "weakest", "ends"]
    amount: Small

    @property
    def name(self) -> str:
        return _translated("name", self.english_name)


class Faction(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename=_key_in_file):
    id: str
    english_name: str
    emblem: str
    english_style: str
    english_blurb: str

    @property
    def name(self) -> str:
        return _translated("name", self.english_name)

    @property
    def style(self) -> str:
        """Its way of playing, in a word or two."""
        return _translated("style", self.english_style)

    @property
    def blurb(self) -> str:
        return _translated("blurb", self.english_blurb)


class Deck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A leader's id, and the copies of each card by id. It may be unfinished."""

    leader: str | None = None
    cards: dict[str, int] = {}

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def spread(self) -> list[str]:
        """One id for each copy, sorted."""
        return [card for card in sorted(self.cards) for _ in range(self.cards[card])]
