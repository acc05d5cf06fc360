"""Between the rounds of a knock-out: the count, and the next deal."""

from games.core.chance import Chance
from games.core.events import Event
from games.core.shedding.layout import deal
from games.core.shedding.state import Lacks
from games.whot.cards import total
from games.whot.events import Counted, Dealt, Decider, Ended, Ending, KnockedOut
from games.whot.state import Count, State


def end_round(state: State, reason: Ending, chance: Chance) -> list[Event]:
    state.count = count = _count(state)
    winner, loser = count.ranking[0], count.ranking[-1]
    state.knock_out(loser)
    shown = tuple(None if hand is None else tuple(hand) for hand in count.hands)
    return [
        Counted(count.round, reason, shown, tuple(count.ranking)),
        KnockedOut(loser, state.knocked_out[loser], decider(count)),
        Ended((winner,), "knockout", tuple(state.totals()))
        if state.over
        else _deal_again(state, winner, chance),
    ]


def decider(count: Count) -> Decider:
    spared, loser = (count.hands[seat] or [] for seat in count.ranking[-2:])
    if total(spared) != total(loser):
        return "total"
    return "cards" if len(spared) != len(loser) else "turn"


def _count(state: State) -> Count:
    def standing(seat: int) -> tuple[int, int, int]:
        hand = state.hands[seat]
        return total(hand), len(hand), (seat - state.turn) % state.players

    ranking = sorted(state.remaining, key=standing)
    hands = [list(hand) if seat in ranking else None for seat, hand in enumerate(state.hands)]
    return Count(state.round, hands, state.totals(), ranking)


def _deal_again(state: State, starter: int, chance: Chance) -> Dealt:
    house, seats = state.house, state.remaining
    cards = deal(house.deck, len(seats), house.hand_size, house.can_start, chance)
    hands = dict(zip(seats, cards["hands"], strict=True))
    state.hands = [hands.get(seat, []) for seat in range(state.players)]
    state.stock, state.pile = cards["stock"], cards["pile"]
    state.lacks = [Lacks() for _hand in state.hands]
    state.request, state.pick, state.hold_on, state.passes = None, 0, False, 0
    state.turn = starter
    state.round += 1
    return Dealt(state.round, starter, state.top)
