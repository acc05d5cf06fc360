"""Which moves are legal, and why the others are not."""

from functools import cache

from games.core.shedding.state import sorted_hand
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
        return f"You are attacked with {state.attack} cards. Answer, or accept them (type “:”)."
    if move is ACCEPT:
        return "There is no attack to accept."
    if move is PASS:
        must = "have a card to play" if holds_legal_card else "can take one"
        return f"You may pass only with no card to play and none to take, and you {must}."
    if not state.can_draw:
        return f"There is nothing left to take. {'Play a card' if holds_legal_card else 'Pass'}."
    return f"You have taken {SPARE_TAKES} cards while you could play. Now you must play."


def _card_refusal(state: State, seat: int, move: Play) -> str | None:
    card = move.card
    if card not in state.hands[seat]:
        return f"You do not hold {card.words}."
    if card not in allowed_cards(state):
        return _mismatch(state)
    if card.suit is None and move.names is None:
        return f"Name a suit with the {card}, as in “{card}h” for hearts."
    if card.suit and move.names:
        return f"Only a B or a C names a suit, and that card is {card.words}."
    return None


def _mismatch(state: State) -> str:
    top, suit = state.top, state.suit
    if state.attack:
        jack = "any jack" if top.rank == JACK else Card(JACK + suit).words
        answers = listed([jack, Card(QUEEN + suit).words, B.words], "or")
        return f"You are attacked with {state.attack} cards. Answer with {answers}, or accept them."
    if top.suit is None:
        return f"The {top} named {suit.words}. Play {suit.one}, a B or a C."
    return f"That does not go on {top.words}. Play {suit.one}, {a_rank(top.rank)}, a B or a C."
