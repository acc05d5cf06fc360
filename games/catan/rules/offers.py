"""Trade between players. No refusal here looks at any hand but the mover's own.

While an offer is open no other move is made, so goods that were held on answering still are.
"""

from operator import mul

from games.catan import goods
from games.catan.events.trade import Answered, Countered, Offered, Retracted, Traded, Withdrawn
from games.catan.goods import by_name
from games.catan.moves import Accept, Confirm, CounterOffer, Decline, Offer, Retract, Withdraw
from games.catan.state import Answer, OpenOffer, State, Terms
from games.core.chance import Chance
from games.core.events import Event

OFFERS_A_TURN = 10
RETRACTIONS_AN_OFFER = 3
"""For each player. Without a limit, one could stall the maker and use up the match's moves."""
_DECLINED = Answer("decline")


def offer_refusal(state: State, seat: int, move: Offer) -> str | None:
    if len(state.turn_offers) == OFFERS_A_TURN:
        return f"You can make at most {OFFERS_A_TURN} offers in a turn."
    return _terms_refusal(state, seat, move.terms)


def answer_refusal(state: State, seat: int, move: Accept | Decline | CounterOffer) -> str | None:
    offer = _open(state)
    if seat == state.turn:
        return "You cannot answer your own offer. Confirm it with someone, or withdraw it."
    if move.offer != offer.number:
        return _stale(move.offer, offer)
    if offer.answers[seat]:
        return "It is not your turn: you have answered. Take your answer back to give another."
    if isinstance(move, Accept):
        return goods.shortfall("This trade", offer.terms.take, state.seats[seat].hand)
    return None if isinstance(move, Decline) else _terms_refusal(state, seat, move.terms)


def retract_refusal(state: State, seat: int, move: Retract) -> str | None:
    offer = _open(state)
    if move.offer != offer.number:
        return _stale(move.offer, offer)
    return None if offer.answers[seat] else "You have no answer to take back."


def retractions(state: State, seat: int) -> list[str]:
    offer = state.offer
    if offer and offer.answers[seat] and offer.retracted.count(seat) < RETRACTIONS_AN_OFFER:
        return [str(Retract(offer.number))]
    return []


def confirm_refusal(state: State, seat: int, move: Confirm) -> str | None:
    offer = _open(state)
    if seat != state.turn:
        return "Only the player who made the offer can confirm it."
    if move.offer != offer.number:
        return _stale(move.offer, offer)
    answer = offer.answers[move.partner] if move.partner < state.players else None
    if answer is None or answer.terms is None:
        return "You can trade only with a player who accepted or countered."
    if move.answer != (number := offer.answer_number(move.partner)):
        again = Confirm(move.offer, move.partner, number)
        return f"That is not the answer that stands. Look at it again: “{again}” agrees to it."
    return goods.shortfall("This trade", answer.terms.take, state.seats[seat].hand)


def withdraw_refusal(state: State, seat: int, move: Withdraw) -> str | None:
    return None if seat == state.turn else "Only the player who made the offer can withdraw it."


def make(state: State, seat: int, move: Offer, chance: Chance) -> list[Event]:
    state.offers_made += 1
    state.turn_offers.append(move.terms)
    state.offer = OpenOffer(state.offers_made, move.terms, [None] * state.players)
    state.phase = "offer"
    return [Offered(seat, by_name(move.terms.give), by_name(move.terms.take), state.offers_made)]


def accept(state: State, seat: int, move: Accept, chance: Chance) -> list[Event]:
    offer = _open(state)
    offer.answers[seat] = Answer("accept", offer.terms.reversed())
    return [Answered(seat, move.offer, accepted=True)]


def decline(state: State, seat: int, move: Decline, chance: Chance) -> list[Event]:
    _open(state).answers[seat] = _DECLINED
    return [Answered(seat, move.offer, accepted=False)]


def counter(state: State, seat: int, move: CounterOffer, chance: Chance) -> list[Event]:
    _open(state).answers[seat] = Answer("counter", move.terms)
    return [Countered(seat, by_name(move.terms.give), by_name(move.terms.take), move.offer)]


def retract(state: State, seat: int, move: Retract, chance: Chance) -> list[Event]:
    offer = _open(state)
    offer.answers[seat] = None
    offer.retracted.append(seat)
    return [Retracted(seat, move.offer)]


def confirm(state: State, seat: int, move: Confirm, chance: Chance) -> list[Event]:
    answer = _open(state).answers[move.partner]
    assert answer is not None
    assert answer.terms is not None
    terms = answer.terms.reversed()
    own, theirs = state.seats[seat].hand, state.seats[move.partner].hand
    goods.transfer(terms.give, own, theirs)
    goods.transfer(terms.take, theirs, own)
    close(state)
    return [Traded(seat, by_name(terms.give), by_name(terms.take), move.offer, move.partner)]


def withdraw(state: State, seat: int, move: Withdraw, chance: Chance) -> list[Event]:
    number = _open(state).number
    close(state)
    return [Withdrawn(seat, number)]


def close(state: State) -> None:
    state.offer, state.phase = None, "main"


def _open(state: State) -> OpenOffer:
    assert state.offer is not None
    return state.offer


def _stale(number: int, offer: OpenOffer) -> str:
    return f"Offer {number} is not open. The one on the table is offer {offer.number}."


def _terms_refusal(state: State, seat: int, terms: Terms) -> str | None:
    if any(map(mul, terms.give, terms.take)):
        return "No resource can be on both sides of a trade."
    return goods.shortfall("This trade", terms.give, state.seats[seat].hand)
