"""Whot's part of the search."""

from collections.abc import Sequence
from functools import cached_property

from games.core.shedding.search.evaluation import PLAIN, WILD, Traits, features, networks
from games.core.shedding.search.playouts import SheddingSearch
from games.whot.bot.repetition import must_break_off
from games.whot.cards import WHOT, Card, total
from games.whot.legality import cards_meeting, demand
from games.whot.moves import BY_TEXT, MARKET, Move, Play
from games.whot.state import USUAL_NUMBERS, Call, State
from games.whot.view import View

_KINDS: dict[Call | None, int] = {call: kind for kind, call in enumerate(USUAL_NUMBERS, WILD + 1)}


def is_elimination(state: State) -> bool:
    """Whether this round is about not being last. In the last round that comes to winning."""
    return state.house.knockout and len(state.remaining) > 2


class WhotSearch(SheddingSearch[State, Move, View]):
    moves = BY_TEXT

    def candidates(self, legal_moves: Sequence[str]) -> list[str]:
        if must_break_off(self.view, legal_moves):  # Playouts would prefer to keep the turn.
            return [MARKET.text]
        return super().candidates(legal_moves)

    def is_quiet(self, state: State) -> bool:
        return not state.pick and not state.hold_on

    def features(self, state: State) -> list[list[float]]:
        house = state.house
        rows = features(state, self._traits, cards_meeting(demand(state)))
        tender = 4 / (4 + len(state.stock)) if house.tender else 0.0
        for row, seat in zip(rows, state.remaining, strict=True):
            points = total(state.hands[seat]) / 40
            row += (points, tender, tender * points, house.finish_on_special, house.doubles)
        return rows

    def promise(self, move: Move) -> float:
        hand = self.view.hand
        if not isinstance(move, Play):
            return 2
        if self.view.house.last_card and len(hand) - len(move.cards) == 1 and not move.last:
            return -1
        shape = move.request or move.cards[-1].shape
        return sum(card.shape is shape for card in hand) + 2 * len(move.cards) * (not move.request)

    def is_far_enough(self, state: State, moves_made: int) -> bool:
        return self._is_next_round(state) or super().is_far_enough(state, moves_made)

    def evaluate(self, state: State) -> list[float]:
        """Those who survive a round of a knock-out start the next as equals."""
        seats, fitted = state.remaining, networks("games.whot.expert")
        if self._is_next_round(state):
            return [(seat in seats) / len(seats) for seat in range(state.players)]
        if not is_elimination(state):
            return self.chances_by(fitted["win"], state)
        risks = enumerate(self.chances_by(fitted["out"], state))
        return [(seat in seats) * (1 - risk) / (len(seats) - 1) for seat, risk in risks]

    def _is_next_round(self, state: State) -> bool:
        return state.round > (self.view.round or 1)

    @cached_property
    def _traits(self) -> dict[Card, Traits]:
        kinds = {card: _KINDS.get(self.view.house.call_of(card), PLAIN) for card in Card}
        kinds[WHOT] = WILD
        return {card: Traits(card.shape, card.number, kind) for card, kind in kinds.items()}
