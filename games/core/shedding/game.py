"""The part of the contract that every shedding game meets alike."""

from collections import Counter
from itertools import chain
from typing import Any, TypeVar

from games.core.chance import Chance
from games.core.game import Game, MoveT
from games.core.i18n import lazy
from games.core.shedding.state import SheddingState, SheddingView, sorted_hand

SheddingStateT = TypeVar("SheddingStateT", bound=SheddingState[Any])
SheddingViewT = TypeVar("SheddingViewT", bound=SheddingView[Any])


class SheddingGame(Game[SheddingStateT, MoveT, SheddingViewT]):
    score_label = lazy("Cards left")

    def waiting_for(self, state: SheddingStateT) -> list[int]:
        return [state.turn]

    def scores(self, view: SheddingViewT) -> list[int]:
        return list(view.hand_sizes)

    def census(self, state: SheddingStateT) -> Counter[Any]:
        return Counter(chain(state.stock, state.pile, *state.hands))

    def deck_sizes(self, state: SheddingStateT) -> list[int]:
        return [len(state.stock)]

    def scramble(self, state: SheddingStateT, seat: int | None, chance: Chance) -> None:
        others = [hand for owner, hand in enumerate(state.hands) if owner != seat]
        chance.redeal(state.stock, *others)
        for hand in others:
            hand[:] = sorted_hand(hand)
