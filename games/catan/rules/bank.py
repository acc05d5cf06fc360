"""Trade with the bank, at its own rate or a harbour's."""

from games.catan.events.trade import BankTraded
from games.catan.goods import NAMES
from games.catan.moves import BankTrade
from games.catan.state import State
from games.catan.words import (
    NONE_OF,
    amount,
)
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import Text, _, lazy


def refusal(state: State, seat: int, move: BankTrade) -> Text | None:
    if move.give == move.take:
        return _("The bank trades one resource for a different one.")
    price = state.board.rates[seat][move.give] * move.times
    held, stock = state.seats[seat].hand[move.give], state.bank[move.take]
    if held < price or move.price not in (None, price):
        return _price_refusal(move, price, held)
    if not stock:
        return lazy("The bank has {none} left.", none=NONE_OF[NAMES[move.take]])
    if stock < move.times:
        return lazy("The bank has only {amount} left.", amount=amount(NAMES[move.take], stock))
    return None


def _price_refusal(move: BankTrade, price: int, held: int) -> str:
    terms = {"give": amount(NAMES[move.give], price), "take": amount(NAMES[move.take], move.times)}
    if held >= price:
        return _("The bank asks {give} for {take}.", **terms)
    if not held:
        return _("The bank asks {give} for {take}; you have none.", **terms)
    return _("The bank asks {give} for {take}; you have {held}.", held=held, **terms)


def trade(state: State, seat: int, move: BankTrade, chance: Chance) -> list[Event]:
    hand, rate = state.seats[seat].hand, state.board.rates[seat][move.give]
    hand[move.give] -= rate
    state.bank[move.give] += rate
    state.bank[move.take] -= 1
    hand[move.take] += 1
    return [BankTraded(seat, {NAMES[move.give]: rate}, {NAMES[move.take]: 1})]
