"""The decks that players bring and their deal, or a set position in its place."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.game import Opening, Setup
from games.core.positions import read_position
from games.gwent.cards import Card, Deck, Kind, RowName
from games.gwent.catalogue import CardSet, card_set
from games.gwent.deck_text import export_deck, legal_deck, starter_named
from games.gwent.decks import MAX_CARDS
from games.gwent.effects import Effects
from games.gwent.notation import card_id
from games.gwent.rules import pass_for_the_spent
from games.gwent.state import HAND_LIMIT, MULLIGANS, ROW_LIMIT, Side, State

T = TypeVar("T")
Pair = tuple[T, T]
Pile = Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_CARDS)]
Hand = Annotated[tuple[str, ...], msgspec.Meta(max_length=HAND_LIMIT)]


class _Standing(msgspec.Struct, forbid_unknown_fields=True):
    card: str
    strength: Annotated[int, msgspec.Meta(ge=1, le=999)] | None = None
    shield: bool = False
    locked: bool = False


Row = Annotated[list[str | _Standing], msgspec.Meta(max_length=ROW_LIMIT)]


class _Position(msgspec.Struct, forbid_unknown_fields=True):
    hands: Pair[Hand]
    decks: Pair[Pile] = ((), ())
    leaders: Pair[str | None] = (None, None)
    graveyards: Pair[Pile] = ((), ())
    rows: Pair[dict[RowName, Row]] = msgspec.field(default_factory=lambda: ({}, {}))
    weather: Pair[dict[RowName, str | None]] = msgspec.field(default_factory=lambda: ({}, {}))


def read_setup(setup: Mapping[str, Any], rules_version: int) -> Setup:
    text = setup.get("deck")
    if list(setup) != ["deck"] or not isinstance(text, str):
        raise SetupError('A setup is {"deck": ...}, with a starter\'s name or a deck as text.')
    cards = card_set(rules_version)
    return {"deck": starter_named(text, cards) or export_deck(legal_deck(text, cards), cards)}


def start(opening: Opening, chance: Chance) -> State:
    state = State(players=2, rules_version=opening.rules_version, sides=[Side(), Side()])
    if opening.position is not None:
        position = read_position(opening.position, _Position)
        for seat in (0, 1):
            _lay_out(state, seat, position)
        pass_for_the_spent(Effects(state))
        return state
    for side, deck in zip(state.sides, _decks(opening, chance), strict=True):
        pile = deck.spread()
        chance.shuffle(pile)
        side.hand, side.deck = pile[:HAND_LIMIT], pile[HAND_LIMIT:]
        side.leader, side.mulligans = deck.leader, MULLIGANS
    return state


def _decks(opening: Opening, chance: Chance) -> list[Deck]:
    """A seat that brings none gets, by lot, the starter of a faction that is not at the table."""
    cards = card_set(opening.rules_version)
    brought = [legal_deck(setup["deck"], cards) if setup else None for setup in opening.setups]
    taken = [cards[deck.leader].faction for deck in brought if deck and deck.leader]
    spare = [deck for faction, deck in cards.starters.items() if faction not in taken]
    chance.shuffle(spare)
    return [deck or spare.pop() for deck in brought]


def _lay_out(state: State, seat: int, position: _Position) -> None:
    cards, side = state.cards, state.sides[seat]
    held: tuple[Kind, ...] = ("unit", "hero", "spell")
    side.hand = [_card(cards, key, "a hand", held).id for key in position.hands[seat]]
    side.deck = [_card(cards, key, "a deck", held).id for key in position.decks[seat]]
    side.graveyard = [
        _card(cards, key, "a graveyard", (*held, "token")).id for key in position.graveyards[seat]
    ]
    if (leader := position.leaders[seat]) is not None:
        side.leader = _card(cards, leader, "the leaders", ("leader",)).id
    for row, entries in position.rows[seat].items():
        for index, entry in enumerate(entries):
            standing = _Standing(entry) if isinstance(entry, str) else entry
            card = _card(cards, standing.card, "a row", ("unit", "hero", "token"))
            unit = state.field(card, seat, row, index)
            unit.strength = standing.strength or card.strength
            unit.shield, unit.locked = standing.shield, standing.locked
    for row, weather in position.weather[seat].items():
        if weather is not None and weather not in cards.weather:
            raise SetupError(f"The position has the unknown weather {weather!r:.40}.")
        side.weather[row] = weather


def _card(cards: CardSet, key: str, where: str, kinds: tuple[Kind, ...]) -> Card:
    card = cards.get(card_id(key.lower().split()))
    if card is None:
        raise SetupError(f"The position has the unknown card {key!r:.40} in {where}.")
    if card.kind not in kinds:
        raise SetupError(f"The position has the {card.kind} {card.id} in {where}.")
    return card
