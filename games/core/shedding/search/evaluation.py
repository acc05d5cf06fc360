"""Who is ahead, with all hands open: a small neural network scores each seat's hand."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp, log
from operator import mul
from typing import NamedTuple

import msgspec

from games.core.shedding.state import CardT, SheddingState

PLAIN, WILD, KINDS = 0, 1, 7
"""A game numbers its other kinds of card from 2."""


class Traits(NamedTuple):
    suit: str | None
    rank: str | int
    kind: int


class Network(msgspec.Struct, frozen=True):
    hidden: list[list[float]]
    """Each unit's weight for each feature."""
    output: list[float]

    def chances(self, rows: Sequence[Sequence[float]]) -> list[float]:
        """From each seat's features. They add up to 1."""
        scores = [self._score(row) for row in rows]
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        whole = sum(odds)
        return [it / whole for it in odds]

    def _score(self, row: Sequence[float]) -> float:
        sums = [sum(map(mul, unit, row)) for unit in self.hidden]
        return sum([weight * it for weight, it in zip(self.output, sums, strict=True) if it > 0])


@cache
def networks(package: str) -> dict[str, Network]:
    """Those that `benchmarks/tuning/shedding.py` fitted."""
    data = files(package).joinpath("weights.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Network])


def features(
    state: SheddingState[CardT], traits: Mapping[CardT, Traits], allowed: frozenset[CardT]
) -> list[list[float]]:
    """A row for each remaining seat, at the start of a turn that no penalty hangs over."""
    seats, hands = state.remaining, state.hands
    order = [state.turn]
    while len(order) < len(seats):
        order.append(state.seat_after(order[-1]))
    held = {seat: [traits[card] for card in hands[seat]] for seat in seats}
    sizes = sorted(len(hands[seat]) for seat in seats)
    rows = []
    for seat in seats:
        place, size = order.index(seat), len(hands[seat])
        fitting = [traits[card].kind for card in hands[seat] if card in allowed]
        suits = {card.suit for card in held[seat]}
        before, after = held[order[place - 1]], held[order[(place + 1) % len(order)]]
        rows.append(
            [
                1.0,
                len(seats) == 2,
                2 / len(seats),
                place == 0,
                place / len(seats),
                log(sizes[size == sizes[0]]),
                sum([card.suit in suits for card in before]) / len(before),
                sum([card.suit in suits for card in after]) / len(after),
                not fitting,
                not fitting and place == 0,
                PLAIN in fitting,
                max(fitting, default=PLAIN) > WILD,
                *_hand_features(held[seat]),
            ]
        )
    return rows


def _hand_features(hand: Sequence[Traits]) -> list[float]:
    suits = [card.suit for card in hand if card.suit]
    ranks = [card.rank for card in hand if card.suit]
    kinds = [0] * KINDS
    leading_on = loose = 0
    for suit, rank, kind in hand:
        kinds[kind] += 1
        if suit and suits.count(suit) > 1:
            leading_on += kind != PLAIN
        elif suit and ranks.count(rank) == 1:
            loose += 1
    plain = kinds[PLAIN]
    return [
        log(len(hand)),
        len(hand) == 1,
        len(hand) == 2,
        plain == 0,
        plain == 1,
        log(1 + plain),
        len(suits) < len(hand),
        len(set(suits)) / 2,
        len({card.suit for card in hand if card.kind == PLAIN}) / 2,
        (len(ranks) - len(set(ranks))) / 2,
        leading_on / 2,
        loose / 2,
        plain / 4,
        *kinds[WILD:],
    ]
