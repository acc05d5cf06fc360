"""What a seat may know, and a shuffle of all the rest."""

from games.core.chance import Chance
from games.core.game import BaseView
from outbid.state import State


class View(BaseView, frozen=True):
    hand: list[int]
    bid: int | None
    has_bid: list[bool]
    prize: int | None
    gold: list[int]
    spent: list[int]
    left: list[int]


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=[] if seat is None else list(state.hands[seat]),
        bid=None if seat is None else state.bids[seat],
        has_bid=[card is not None for card in state.bids],
        prize=None if state.over else state.prizes[-1],
        gold=[sum(prizes) for prizes in state.won],
        spent=sorted(state.spent),
        left=list(state.left),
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
