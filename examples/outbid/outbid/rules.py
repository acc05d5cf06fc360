"""Who may bid what, and what comes of it."""

from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import _
from outbid.events import Sealed, Sold
from outbid.moves import Bid
from outbid.state import State


def waiting_for(state: State) -> list[int]:
    return [seat for seat in state.remaining if state.bids[seat] is None]


def legal_moves(state: State, seat: int) -> list[str]:
    return [str(Bid(card)) for card in state.hands[seat]]


def refusal(state: State, seat: int, move: Bid) -> str | None:
    if move.card in state.hands[seat]:
        return None
    return _("You do not hold the {number}.", number=move.card)


def apply(state: State, seat: int, move: Bid, chance: Chance) -> list[Event]:
    state.hands[seat].remove(move.card)
    state.bids[seat] = move.card
    return [Sealed(seat, move.card), *_sell_if_all_have_bid(state)]


def leave(state: State, seat: int, chance: Chance) -> list[Event]:
    if card := state.bids[seat]:
        state.undealt.append(card)
        state.bids[seat] = None
    return [] if state.over else _sell_if_all_have_bid(state)


def _sell_if_all_have_bid(state: State) -> list[Event]:
    if waiting_for(state):
        return []
    bids = {seat: card for seat, card in enumerate(state.bids) if card}
    winner, prize = max(bids, key=lambda seat: bids[seat]), state.prizes.pop()
    state.won[winner].append(prize)
    state.spent += bids.values()
    state.bids = [None] * state.players
    state.over = not state.hands[winner]
    return [Sold(winner, prize, bids)]
