"""What is printed on each card."""

from dataclasses import dataclass
from functools import cache

from games.gwent.card_text import Keyword, Line, card_keywords, card_lines, card_text
from games.gwent.cards import Kind
from games.gwent.catalogue import RULES_VERSION, card_set

_WORDY = 70
"""A text of more characters than this is set in smaller type."""


@dataclass(frozen=True, slots=True)
class Face:
    id: str
    name: str
    kind: Kind
    faction: str
    """The faction's id, which is also the symbol of its crest in emblems.svg."""
    faction_name: str
    emblem: str
    strength: int | None
    """A spell or a leader has none."""
    cost: int | None
    """A token or a leader has none."""
    lines: tuple[Line, ...]
    text: str
    flavour: str
    keywords: tuple[Keyword, ...]

    @property
    def is_wordy(self) -> bool:
        return len(self.text) > _WORDY


@cache
def face_of(card_id: str, rules_version: int = RULES_VERSION) -> Face:
    cards = card_set(rules_version)
    card = cards[card_id]
    return Face(
        id=card.id,
        name=card.name,
        kind=card.kind,
        faction=card.faction,
        faction_name=cards.factions[card.faction].name,
        emblem=card.emblem,
        strength=card.strength if card.is_unit else None,
        cost=card.cost if card.is_collectible and card.id in cards.cards else None,
        lines=tuple(card_lines(card, cards)),
        text=card_text(card, cards),
        flavour=card.flavour,
        keywords=tuple(card_keywords(card, cards)),
    )
