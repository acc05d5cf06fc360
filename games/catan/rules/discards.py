"""On a 7, big hands are halved: by choice in the classic game, and by lot in the simple one."""

from games.catan import goods
from games.catan.events.dice import Discarded, DiscardOwed, SetAside
from games.catan.goods import NAMES
from games.catan.moves import Discard
from games.catan.rules import turns
from games.catan.state import State
from games.catan.words import (
    shortfall,
)
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import Text, lazy, ngettext

_DISCARD_NEEDS = lazy("That discard needs {needed}; you have {held}.")


def begin(state: State, chance: Chance) -> list[Event]:
    sizes = [sum(player.hand) for player in state.seats]
    debts = {seat: size // 2 for seat, size in enumerate(sizes) if size > state.discard_limit}
    if not state.classic:
        return [_lose_by_lot(state, seat, count, chance) for seat, count in debts.items()]
    for seat, count in debts.items():
        state.seats[seat].owes = count
    state.phase = "discard" if debts else "robber"
    return [DiscardOwed(seat, count) for seat, count in debts.items()]


def refusal(state: State, seat: int, move: Discard) -> Text | None:
    player = state.seats[seat]
    if len(move.cards) > player.owes:
        return ngettext(
            "You have only {count} card to discard.",
            "You have only {count} cards to discard.",
            player.owes,
        )
    return shortfall(_DISCARD_NEEDS, goods.of(*move.cards), player.hand)


def discard(state: State, seat: int, move: Discard, chance: Chance) -> list[Event]:
    (resource,) = move.cards
    player = state.seats[seat]
    player.hand[resource] -= 1
    player.set_aside.append(resource)
    player.owes -= 1
    return [SetAside(seat, NAMES[resource]), *finish_if_paid(state)]


def finish_if_paid(state: State) -> list[Event]:
    if any(player.owes for player in state.seats):
        return []
    events = reveal(state)
    if state.turn in state.left:
        return events + turns.next_turn(state)
    state.phase = "robber"
    return events


def reveal(state: State) -> list[Event]:
    """Show what has been set aside, and return it to the bank."""
    events: list[Event] = []
    for seat, player in enumerate(state.seats):
        if player.set_aside:
            events.append(Discarded(seat, goods.by_name(goods.of(*player.set_aside))))
        for resource in player.set_aside:
            state.bank[resource] += 1
        player.set_aside, player.owes = [], 0
    return events


def _lose_by_lot(state: State, seat: int, count: int, chance: Chance) -> Event:
    hand = state.seats[seat].hand
    cards = goods.singly(hand)
    chance.shuffle(cards)
    lost = goods.of(*cards[:count])
    goods.transfer(lost, hand, state.bank)
    return Discarded(seat, goods.by_name(lost), by_lot=True)
