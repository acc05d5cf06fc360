"""Deals the cards that a seat cannot see, to fit all that it has seen."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from games.catan import goods
from games.catan.events.building import CardBought, CardPlayed, TurnBegan
from games.catan.events.dice import Discarded, SetAside
from games.catan.expert.counting import Count, by_seat
from games.catan.goods import RESOURCES, Card, from_names
from games.catan.view import View
from games.core.chance import Chance
from games.core.events import Event

T = TypeVar("T")

LEFT_UNPLAYED = {"point": 1, "knight": 0.55, "roads": 0.5, "plenty": 0.45, "monopoly": 0.7}
"""How likely each kind is to be kept through a turn in which it could have been played."""
MOST_TURNS_KEPT = 4


class Hands:
    """Resource cards. Here a hand includes what has been set aside for a discard."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._seat, players = view.seat, len(view.points)
        self._totals = [view.board.island.supply - count for count in from_names(view.bank)]
        self._set_aside = _set_aside(view, events, sum(self._totals) - sum(view.hand_sizes))
        self._sizes = [a + b for a, b in zip(view.hand_sizes, self._set_aside, strict=True)]
        self._own_aside = from_names(view.set_aside)
        own = [a + b for a, b in zip(from_names(view.hand), self._own_aside, strict=True)]

        count = Count(players, events)
        if view.seat is not None:
            count.show(view.seat, own)
        if view.offer:
            count.show(view.offer.seat, from_names(view.offer.give))
            for seat, answer in enumerate(view.offer.answers):
                count.show(seat, from_names(answer.give if answer else {}))
        self._least, self._most = by_seat(count.least), by_seat(count.most)
        self._deals = [
            (hands, weight)
            for hands, weight in count.deals()
            if list(map(sum, hands)) == self._sizes
            and list(map(sum, zip(*hands, strict=True))) == self._totals
        ]

    def deal(self, chance: Chance) -> list[tuple[list[int], list[int]]]:
        """Each seat's hand, and the cards that it has set aside."""
        hands = _draw(self._deals, chance) if self._deals else self._within_bounds(chance)
        dealt = []
        for seat, hand in enumerate(hands):
            aside = goods.singly(self._own_aside) if seat == self._seat else []
            if seat != self._seat and self._set_aside[seat]:
                chance.shuffle(cards := goods.singly(hand))
                aside = cards[: self._set_aside[seat]]
            dealt.append(([hand[it] - aside.count(it) for it in RESOURCES], aside))
        return dealt

    def _within_bounds(self, chance: Chance) -> list[list[int]]:
        hands = [least.copy() for least in self._least]
        pool = goods.singly([self._totals[it] - sum(h[it] for h in hands) for it in RESOURCES])
        chance.shuffle(pool)
        owners = [seat for seat, h in enumerate(hands) for _ in range(self._sizes[seat] - sum(h))]
        for seat, card in zip(owners, pool, strict=False):
            hands[seat][card] += 1
        for seat, hand in enumerate(hands):
            for it in RESOURCES:
                while hand[it] > self._most[seat][it] and self._swap(hands, seat, it, chance):
                    pass
        return hands

    def _swap(self, hands: list[list[int]], seat: int, card: int, chance: Chance) -> bool:
        """Exchange a card that the seat cannot hold with another seat's."""
        swaps = [
            (other, it)
            for other, hand in enumerate(hands)
            if hand[card] < self._most[other][card]
            for it in RESOURCES
            if hand[it] > self._least[other][it] and hands[seat][it] < self._most[seat][it]
        ]
        if swaps:
            other, its_card = chance.choice(swaps)
            goods.transfer(goods.of(card), hands[seat], hands[other])
            goods.transfer(goods.of(its_card), hands[other], hands[seat])
        return bool(swaps)


def _set_aside(view: View, events: Sequence[Event], total: int) -> list[int]:
    """How many cards each seat has laid face down. The view shows only their total."""
    counts = [0] * len(view.points)
    for event in events:
        if isinstance(event, SetAside):
            counts[event.seat] += 1
        elif isinstance(event, Discarded):
            counts[event.seat] = 0
    if view.seat is not None:
        counts[view.seat] = sum(view.set_aside.values())
    if sum(counts) == total:
        return counts
    possible = [
        [seen] if seat == view.seat else [it for it in _could_have_laid(view, seat) if it >= seen]
        for seat, seen in enumerate(counts)
    ]
    return list(min(product(*possible), key=lambda it: abs(sum(it) - total)))


def _could_have_laid(view: View, seat: int) -> Sequence[int]:
    size, owed = view.hand_sizes[seat], view.discards_owed[seat]
    if seat in view.left:
        return range(view.discard_limit)
    return [
        laid
        for laid in range(size + 1)
        if laid + owed == ((size + laid) // 2 if size + laid > view.discard_limit else 0)
    ]


class DevelopmentCards:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view = view
        played = [card for cards in view.played_cards for card in cards]
        self._unseen = view.board.island.deck - Counter(played + view.cards)
        self._turns_kept, self.bought_now = _turns_kept(view, events)

    def deal(self, chance: Chance) -> tuple[list[list[Card]], list[Card], list[Card]]:
        """Each seat's cards, the deck, and the cards that have left the game."""
        view, unseen = self._view, self._unseen.copy()
        held = [list(view.cards) if seat == view.seat else [] for seat in range(len(view.points))]
        for seat, count in enumerate(view.point_cards or ()):
            if seat != view.seat:
                held[seat] += ["point"] * count
                unseen["point"] -= count
        seats = [seat for seat in range(len(held)) if seat != view.seat]
        chance.shuffle(seats)
        # Those who can hide the fewest points go first, while there are other cards to deal.
        for seat in sorted(seats, key=self._room_for_points):
            for turns in self._turns_kept[seat][len(held[seat]) :]:
                may_score = held[seat].count("point") < self._room_for_points(seat)
                odds = [
                    (card, count * LEFT_UNPLAYED[card] ** min(turns, MOST_TURNS_KEPT))
                    for card, count in unseen.items()
                    if count > 0 and (may_score or card != "point")
                ]
                # A position may hold more cards than the box does.
                held[seat].append(_draw(odds, chance) if odds else "knight")
                unseen[held[seat][-1]] -= 1
        rest = list(unseen.elements()) if view.rules == "classic" else []
        rest += ["knight"] * (view.deck_size - len(rest))
        chance.shuffle(rest)
        return held, rest[: view.deck_size], rest[view.deck_size :]

    def _room_for_points(self, seat: int) -> int:
        """With more, the seat would have won. The end shows all."""
        view = self._view
        room = 0 if view.phase == "over" else view.points_to_win - 1 - view.points[seat]
        return min(room, view.card_counts[seat])


def _turns_kept(view: View, events: Sequence[Event]) -> tuple[list[list[int]], int]:
    """For each card in hand, the turns in which its owner played none. And how many are new."""
    kept: list[list[int]] = [[] for _ in view.points]
    turn, new, has_played = view.turn, 0, False
    for event in events:
        if isinstance(event, CardBought):
            kept[event.seat].append(0)
            turn, new = event.seat, new + 1
        elif isinstance(event, CardPlayed):
            has_played, old = True, len(kept[event.seat]) - new
            del kept[event.seat][max(0, old - 1) : old]
        elif isinstance(event, TurnBegan):
            if not has_played:
                old = len(kept[turn]) - new
                kept[turn][:old] = [turns + 1 for turns in kept[turn][:old]]
            turn, new, has_played = event.seat, 0, False
    padded = [
        ([1] * count + it)[len(it) :] for count, it in zip(view.card_counts, kept, strict=True)
    ]
    return padded, len(view.new_cards) if view.seat == view.turn else min(
        new, view.card_counts[view.turn]
    )


def _draw(odds: Sequence[tuple[T, float]], chance: Chance) -> T:
    left = sum(weight for _, weight in odds) * chance.word() / 2**32
    for item, weight in odds:
        if (left := left - weight) < 0:
            return item
    return odds[-1][0]
