"""A saved deck as the builder and the list of decks show it."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.core.i18n import pgettext
from games.gwent.cards import NEUTRAL
from games.gwent.catalogue import card_set
from games.gwent.decks import (
    MAX_CARDS,
    MAX_COST,
    MAX_HEROES,
    MIN_CARDS,
    copies_allowed,
    deck_cost,
    hero_count,
)
from games.gwent.terms import alphabetical
from lobby.boards.gwent.decks.edits import without_strays
from lobby.boards.gwent.faces import Face, face_of
from lobby.boards.gwent.models import SavedDeck


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    most: int
    least: int = 0

    @property
    def limit(self) -> str:
        return f"{self.least}–{self.most}" if self.least else str(self.most)

    @property
    def state(self) -> str:
        return "over" if self.value > self.most else "short" if self.value < self.least else "fine"


@dataclass(frozen=True)
class Holding:
    """A card, and how many of it the deck holds."""

    face: Face
    copies: int
    allowed: int

    @property
    def is_full(self) -> bool:
        return self.copies >= self.allowed


class DeckSummary:
    def __init__(self, saved: SavedDeck, kept_lines: Iterable[str] = ()) -> None:
        """`kept_lines` are cards to list even if the deck holds none."""
        cards = card_set()
        self.kept_lines = cards.cards.keys() & kept_lines
        self.saved = saved
        self.deck = deck = saved.deck
        self.leader = face_of(deck.leader) if deck.leader else None
        self.faction = self.leader.faction if self.leader else NEUTRAL
        self.problems = saved.problems
        self.strays = deck.size - without_strays(deck).size
        self.gauges = [
            Gauge(pgettext("gwent", "Cards"), deck.size, MAX_CARDS, MIN_CARDS),
            Gauge(pgettext("gwent", "Cost"), deck_cost(deck, cards), MAX_COST),
            Gauge(pgettext("gwent", "Heroes"), hero_count(deck, cards), MAX_HEROES),
        ]

    @property
    def held(self) -> list[Holding]:
        """From the dearest down."""
        listed = self.deck.cards.keys() | self.kept_lines
        faces = sorted(
            map(face_of, listed), key=lambda it: (-(it.cost or 0), alphabetical(it.name))
        )
        return self.holdings(faces)

    def holdings(self, faces: Iterable[Face]) -> list[Holding]:
        return [
            Holding(face, self.deck.cards.get(face.id, 0), copies_allowed(card_set()[face.id]))
            for face in faces
        ]
