"""What is printed on each card, and how one is shown on the table."""

from msgspec import Struct

from games.core.i18n import _, cache_by_language, pgettext
from games.gwent.card_text import Line, card_keywords, card_lines, card_text
from games.gwent.cards import Kind
from games.gwent.catalogue import RULES_VERSION, card_set
from games.gwent.keywords import Keyword
from games.gwent.terms import KIND_WORDS
from lobby.boards.gwent.hyphenation import hyphenated

_WORDY = 70
"""A text of more characters than this is set in smaller type."""
_VERY_WORDY = 90


class Face(Struct, frozen=True, cache_hash=True):
    id: str
    name: str
    hyphenated_name: str
    kind: Kind
    kind_name: str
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

    @property
    def is_very_wordy(self) -> bool:
        return len(self.text) > _VERY_WORDY


class ShownCard(Struct, frozen=True, cache_hash=True):
    """A card on the table, with what has happened to it."""

    face: Face
    strength: int | None
    has_text: bool = False
    has_shield: bool = False
    is_locked: bool = False

    @property
    def health(self) -> str:
        now, base = self.strength or 0, self.face.strength or 0
        return "boosted" if now > base else "hurt" if now < base else ""

    @property
    def label(self) -> str:
        """What a screen reader calls it."""
        face = self.face
        remarks = (
            face.name,
            face.kind != "unit" and face.kind_name,
            self.strength is not None and _("strength {strength}", strength=self.strength),
            self.health == "boosted" and _("boosted from {base}", base=face.strength),
            self.health == "hurt" and _("hurt from {base}", base=face.strength),
            self.has_shield and pgettext("gwent", "shielded"),
            self.is_locked and pgettext("gwent", "locked"),
        )
        called = ", ".join(remark for remark in remarks if remark)
        return f"{called}. {face.text}".strip() if self.has_text else called


@cache_by_language
def held(card_id: str, rules_version: int) -> ShownCard:
    """A card in a hand, on offer or in the leader's place, with its text."""
    face = face_of(card_id, rules_version)
    return ShownCard(face, face.strength, has_text=True)


@cache_by_language
def buried(card_id: str, rules_version: int) -> ShownCard:
    """A spell keeps its text, since the page holds it up from here when it is cast."""
    face = face_of(card_id, rules_version)
    return ShownCard(face, face.strength, has_text=face.kind == "spell")


@cache_by_language
def face_of(card_id: str, rules_version: int = RULES_VERSION) -> Face:
    cards = card_set(rules_version)
    card = cards[card_id]
    return Face(
        id=card.id,
        name=card.name,
        hyphenated_name=hyphenated(card.name),
        kind=card.kind,
        kind_name=str(KIND_WORDS[card.kind]),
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
