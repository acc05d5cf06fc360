"""What a seat may know, and a shuffle of all the rest."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.game import BaseView
from outbid.state import CARDS, PRIZES, State


class View(BaseView, frozen=True):
    hand: list[int]
    bid: int | None
    has_bid: list[bool]
    prize: int | None
    gold: list[int]
    won: list[list[int]]
    rounds_left: int
    spent: list[int]
    left: list[int]


def view(state: State, seat: int | None) -> View:
    anyone = state.remaining[0]
    return View(
        seat=seat,
        hand=[] if seat is None else list(state.hands[seat]),
        bid=None if seat is None else state.bids[seat],
        has_bid=[card is not None for card in state.bids],
        prize=None if state.over else state.prizes[-1],
        gold=[sum(prizes) for prizes in state.won],
        won=[list(prizes) for prizes in state.won],
        rounds_left=len(state.hands[anyone]) + bool(state.bids[anyone]),
        spent=sorted(state.spent),
        left=list(state.left),
    )


def imagine(view: View, rules_version: int, chance: Chance) -> Iterator[State]:
    seats = range(len(view.gold))
    seen_cards = {*view.hand, view.bid, *view.spent}
    seen_prizes = {view.prize, *(prize for prizes in view.won for prize in prizes)}
    while True:
        cards = [card for card in CARDS if card not in seen_cards]
        prizes = [prize for prize in PRIZES if prize not in seen_prizes]
        chance.shuffle(cards)
        chance.shuffle(prizes)
        hands = [list(view.hand) if seat == view.seat else [] for seat in seats]
        bids = [view.bid if seat == view.seat else None for seat in seats]
        for seat in seats:
            if seat != view.seat and seat not in view.left:
                bids[seat] = cards.pop() if view.has_bid[seat] else None
                held = view.rounds_left - view.has_bid[seat]
                hands[seat] = sorted(cards.pop() for _card in range(held))
        yield State(
            players=len(seats),
            rules_version=rules_version,
            left=list(view.left),
            over=view.prize is None,
            hands=hands,
            bids=bids,
            undealt=cards,
            spent=list(view.spent),
            prizes=[*prizes, view.prize] if view.prize else prizes,
            won=[list(won) for won in view.won],
        )


def scramble(state: State, seat: int | None, chance: Chance) -> None:
    others = [other for other in range(state.players) if other != seat]
    state.undealt += [card for it in others for card in (*state.hands[it], state.bids[it]) if card]
    chance.shuffle(state.undealt)
    for other in others:
        state.hands[other] = sorted(state.undealt.pop() for _ in state.hands[other])
        state.bids[other] = state.undealt.pop() if state.bids[other] else None
    *face_down, face_up = state.prizes
    chance.shuffle(face_down)
    state.prizes = [*face_down, face_up]
