"""Which moves are legal, and why the others are not."""

from functools import cache

from games.core.i18n import _, pgettext
from games.core.shedding.state import sorted_hand
from games.core.shedding.words import card_count, not_held
from games.core.words import listed
from games.nou.cards import JACK, QUEEN, B, Card, Suit, a_rank
from games.nou.moves import ACCEPT, PASS, PLAYS, TAKE, Move, Play
from games.nou.state import SPARE_TAKES, State


@cache
def cards_following(top: Card, suit: Suit, attacked: bool) -> frozenset[Card]:
    def follows(card: Card) -> bool:
        return card.suit in (suit, None) or card.rank == top.rank

    def answers(card: Card) -> bool:
        in_suit = card.suit is suit and card.rank in (JACK, QUEEN)
        return card is B or in_suit or card.rank == top.rank == JACK

    return frozenset(filter(answers if attacked else follows, Card))


def allowed_cards(state: State) -> frozenset[Card]:
    return cards_following(state.pile[-1], state.suit, state.attack > 0)


def can_play(state: State, seat: int) -> bool:
    return not allowed_cards(state).isdisjoint(state.hands[seat])


def playable_cards(state: State, seat: int) -> list[Card]:
    """In the order of the hand, and equal cards once."""
    return sorted_hand(allowed_cards(state).intersection(state.hands[seat]))


def _open_action(state: State, holds_legal_card: bool) -> Move | None:
    """The one thing, if any, that a player may do instead of laying a card."""
    if state.attack:
        return ACCEPT
    if holds_legal_card:
        return TAKE if state.spare_takes and state.can_draw else None
    return TAKE if state.can_draw else PASS


def legal_moves(state: State, seat: int) -> list[str]:
    moves: list[str] = []
    for card in playable_cards(state, seat):
        moves += PLAYS[card]
    if action := _open_action(state, bool(moves)):
        moves.append(str(action))
    return moves


def refusal(state: State, seat: int, move: Move) -> str | None:
    if isinstance(move, Play):
        return _card_refusal(state, seat, move)
    holds_legal_card = can_play(state, seat)
    if move is _open_action(state, holds_legal_card):
        return None
    if state.attack:
        why = _("You are attacked with {cards}. Answer, or accept them (type “:”).")
        return why.format(cards=card_count(state.attack))
    if move is ACCEPT:
        return _("There is no attack to accept.")
    if move is PASS and holds_legal_card:
        return _(
            "You may pass only with no card to play and none to take, and you have a card to play."
        )
    if move is PASS:
        return _("You may pass only with no card to play and none to take, and you can take one.")
    if not state.can_draw and holds_legal_card:
        return _("There is nothing left to take. Play a card.")
    if not state.can_draw:
        return _("There is nothing left to take. Pass.")
    why = _("You have taken {cards} while you could play. Now you must play.")
    return why.format(cards=card_count(SPARE_TAKES))


def _card_refusal(state: State, seat: int, move: Play) -> str | None:
    card = move.card
    if card not in state.hands[seat]:
        return not_held(card.words, is_one_card=card.suit is not None)
    if card not in allowed_cards(state):
        return _mismatch(state)
    if card.suit is None and move.names is None:
        return _("Name a suit with the {letter}, as in “{letter}h” for hearts.", letter=card)
    if card.suit and move.names:
        return _("Only a B or a C names a suit, and that card is {card}.", card=card.words)
    return None


def _mismatch(state: State) -> str:
    top, suit = state.top, state.suit
    if state.attack:
        jack = pgettext("accusative", "any jack") if top.rank == JACK else Card(JACK + suit).words
        return _(
            "You are attacked with {cards}. Answer with {answers}, or accept them.",
            cards=card_count(state.attack),
            answers=listed([jack, Card(QUEEN + suit).words, B.words], "or"),
        )
    if top.suit is None:
        why = _("The {letter} named {suit}. Play {any_of_suit}, a B or a C.")
        return why.format(letter=top, suit=suit.words, any_of_suit=suit.one)
    why = _("That does not go on {card}. Play {any_of_suit}, {any_of_rank}, a B or a C.")
    return why.format(card=top.words, any_of_suit=suit.one, any_of_rank=a_rank(top.rank))
