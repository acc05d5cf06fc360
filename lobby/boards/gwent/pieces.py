"""A card as it lies on the table. Each look is drawn once and then kept."""

from dataclasses import dataclass
from functools import lru_cache

from games.gwent.card_text import card_lines
from games.gwent.cards import Card
from games.gwent.catalogue import card_set
from lobby.boards.jinja import render_partial


@dataclass(frozen=True, slots=True)
class Piece:
    card: Card
    label: str
    """What a screen reader calls it."""
    drawing: str
    """The HTML inside its button."""


@lru_cache(maxsize=1024)
def held(card_id: str, rules_version: int) -> Piece:
    """A card in a hand, on offer or in the leader's place, with its text."""
    cards = card_set(rules_version)
    card = cards[card_id]
    lines = card_lines(card, cards)
    label = " ".join([f"{_called(card, card.strength)}.", *map(str, lines)])
    return Piece(card, label, _drawn(card, card.strength, lines=lines))


@lru_cache(maxsize=4096)
def laid(
    card_id: str,
    rules_version: int,
    strength: int | None = None,
    has_shield: bool = False,
    is_locked: bool = False,
) -> Piece:
    """A card on a row or in a graveyard, where its text has no room."""
    card = card_set(rules_version)[card_id]
    strength = card.strength if strength is None else strength
    health = "boosted" if strength > card.strength else "hurt" if strength < card.strength else ""
    remarks = [
        _called(card, strength),
        health and f"{health} from {card.strength}",
        "shielded" if has_shield else "",
        "locked" if is_locked else "",
    ]
    drawing = _drawn(card, strength, health=health, has_shield=has_shield, is_locked=is_locked)
    return Piece(card, ", ".join(filter(None, remarks)), drawing)


def _called(card: Card, strength: int) -> str:
    kind = "" if card.kind == "unit" else f", {card.kind}"
    return card.name + kind + (f", strength {strength}" if card.is_unit else "")


def _drawn(card: Card, strength: int, **details: object) -> str:
    return render_partial("games/gwent/piece.jinja", card=card, strength=strength, **details)
