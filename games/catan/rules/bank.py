"""Trade with the bank, at its own rate or a harbour's."""

from games.catan.events.trade import BankTraded
from games.catan.goods import NAMES
from games.catan.moves import BankTrade
from games.catan.state import State
from games.core.chance import Chance
from games.core.events import Event


def refusal(state: State, seat: int, move: BankTrade) -> str | None:
    if move.give == move.take:
        return "The bank trades one resource for a different one."
    price = state.board.rates[seat][move.give] * move.times
    held, stock = state.seats[seat].hand[move.give], state.bank[move.take]
    if held < price or move.price not in (None, price):
        asked = f"The bank asks {price} {NAMES[move.give]} for {move.times} {NAMES[move.take]}"
        return f"{asked}; you have {held or 'none'}." if held < price else f"{asked}."
    if stock < move.times:
        return f"The bank has {f'only {stock}' if stock else 'no'} {NAMES[move.take]} left."
    return None


def trade(state: State, seat: int, move: BankTrade, chance: Chance) -> list[Event]:
    hand, rate = state.seats[seat].hand, state.board.rates[seat][move.give]
    hand[move.give] -= rate
    state.bank[move.give] += rate
    state.bank[move.take] -= 1
    hand[move.take] += 1
    return [BankTraded(seat, {NAMES[move.give]: rate}, {NAMES[move.take]: 1})]
