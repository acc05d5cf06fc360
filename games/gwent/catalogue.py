"""The card sets. Each `rules_version` plays on the folder of that number in `sets/`."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec

from games.gwent.card_checks import faults
from games.gwent.cards import NEUTRAL, Card, Deck, Faction, Weather

RULES_VERSION = 1

PLAIN_CARDS = {
    f"plain{n}": Card(f"plain{n}", f"Plain {n}", "shield", "", NEUTRAL, strength=n)
    for n in range(1, 16)
}
"""Units without an ability, which only a set position can hold."""


class CardDataError(ValueError):
    """A card set's files are at fault. The message names the file or the card."""


class _FactionFile(msgspec.Struct, forbid_unknown_fields=True):
    faction: Faction
    cards: list[Card]
    starter: Deck | None = None
    weather: list[Weather] = []
    translated: list[str] = []
    """The keys whose texts `makemessages` collects."""


@dataclass(frozen=True, slots=True)
class CardSet:
    cards: Mapping[str, Card]
    """Every card by id, with the leaders and the tokens."""
    factions: Mapping[str, Faction]
    """The four factions and the neutral set."""
    weather: Mapping[str, Weather]
    starters: Mapping[str, Deck]
    """Each faction's starter deck, under the faction's id."""

    def __getitem__(self, card_id: str) -> Card:
        return self.cards.get(card_id) or PLAIN_CARDS[card_id]

    def get(self, card_id: str) -> Card | None:
        return self.cards.get(card_id) or PLAIN_CARDS.get(card_id)

    @property
    def collectible(self) -> list[Card]:
        return [card for card in self.cards.values() if card.is_collectible]

    @property
    def leaders(self) -> list[Card]:
        return [card for card in self.cards.values() if card.kind == "leader"]

    def pool(self, faction: str) -> list[Card]:
        """The cards that a deck of this faction can hold."""
        return [card for card in self.collectible if card.faction in (faction, NEUTRAL)]


def card_set(rules_version: int = RULES_VERSION) -> CardSet:
    return _load(rules_version)


@cache
def _load(rules_version: int) -> CardSet:
    folder = files("games.gwent") / "sets" / str(rules_version)
    paths = sorted(folder.iterdir(), key=lambda path: (path.name.startswith(NEUTRAL), path.name))
    return read_set({p.name: p.read_text("utf-8") for p in paths if p.name.endswith(".toml")})


def read_set(texts: Mapping[str, str]) -> CardSet:
    """Check a set, given the text of each faction's file by its name."""
    parts = [_read_file(name, text) for name, text in texts.items()]
    every_card = [card for part in parts for card in part.cards]
    weather = {each.id: each for part in parts for each in part.weather}
    _check_unique([*(card.id for card in every_card), *weather])
    _check_unique(card.english_name.casefold() for card in every_card)
    cards = {card.id: card for card in every_card}
    for card in every_card:
        if found := list(faults(card, cards, weather)):
            raise CardDataError(f"{card.id}: {'; '.join(found)}.")
    return CardSet(
        cards,
        {part.faction.id: part.faction for part in parts},
        weather,
        {part.faction.id: part.starter for part in parts if part.starter},
    )


def name_of(key: str) -> str:
    """What a card or a weather is called, in the newest set that has it."""
    for rules_version in range(RULES_VERSION, 0, -1):
        cards = card_set(rules_version)
        if found := cards.get(key) or cards.weather.get(key):
            return found.name
    raise KeyError(key)


def _read_file(name: str, text: str) -> _FactionFile:
    try:
        data = tomllib.loads(text)
        for card in data.get("cards", []):
            card["faction"] = data.get("faction", {}).get("id")
        return msgspec.convert(data, _FactionFile)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise CardDataError(f"{name}: {error}") from error


def _check_unique(keys: Iterable[str]) -> None:
    seen: set[str] = set()
    for key in keys:
        if key in seen:
            raise CardDataError(f"{key}: two cards have this id or name.")
        seen.add(key)
