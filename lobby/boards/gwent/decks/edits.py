"""The builder's edits. Each gives a new deck, which may still be unfinished."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from games.core.i18n import _, ngettext
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.decks import copies_allowed
from lobby.refusals import Invalid, Malformed


def add_card(deck: Deck, card_id: str) -> Deck:
    card = card_set().cards.get(card_id)
    if card is None or not card.is_collectible:
        raise Invalid(_("That is not a card that a deck can hold."))
    held, allowed = deck.cards.get(card_id, 0), copies_allowed(card)
    if held >= allowed:
        raise Invalid(
            ngettext(
                "A deck can hold {count} copy of {card}.",
                "A deck can hold {count} copies of {card}.",
                allowed,
                card=card.name,
            )
        )
    return Deck(deck.leader, {**deck.cards, card_id: held + 1})


def remove_card(deck: Deck, card_id: str) -> Deck:
    """One copy, or at one stroke all those too many that an import brought."""
    if card_id not in deck.cards:
        return deck
    left = min(deck.cards[card_id] - 1, copies_allowed(card_set()[card_id]))
    cards = {**deck.cards, card_id: left}
    return Deck(deck.leader, {card: copies for card, copies in cards.items() if copies})


def choose_leader(deck: Deck, card_id: str) -> Deck:
    """Cards of another faction stay, so that a slip loses nothing."""
    if card_id not in (leader.id for leader in card_set().leaders):
        raise Invalid(_("That is not a leader."))
    return Deck(card_id, deck.cards)


def without_strays(deck: Deck) -> Deck:
    """Only the cards that its leader can lead."""
    if deck.leader is None:
        return deck
    pool = {card.id for card in card_set().pool(card_set()[deck.leader].faction)}
    return Deck(deck.leader, {card: copies for card, copies in deck.cards.items() if card in pool})


EDITS: dict[str, Callable[[Deck, str], Deck]] = {
    "add": add_card,
    "remove": remove_card,
    "leader": choose_leader,
    "strays": lambda deck, _card: without_strays(deck),
}
"""By the name of the button that asks for each."""


def with_edits(deck: Deck, edits: Iterable[str]) -> Deck:
    """Each is like "add pikeman". Their page is gone, so one that is refused is passed over."""
    for edit in edits:
        name, _space, card_id = edit.partition(" ")
        if name not in EDITS:
            raise Malformed(_("“{name}” is not an edit to a deck.", name=name[:20]))
        with suppress(Invalid):
            deck = EDITS[name](deck, card_id)
    return deck
