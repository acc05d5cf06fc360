"""What a seat's buildings bring in, and what another would add."""

from collections.abc import Sequence

from games.catan.bot.position import Position
from games.catan.geometry import Corner
from games.catan.goods import RESOURCES, Goods

Income = Sequence[float]
"""Pips for each resource: the cards to be expected in 36 rolls."""

# The mix of resources that a whole game's building takes.
NEEDS = {"classic": (0.15, 0.15, 0.15, 0.27, 0.28), "simple": (0.19, 0.19, 0.11, 0.25, 0.26)}
NEVER = 1000.0
ROBBED = 0.6
"""What counts of a field under the robber, who will move on in time."""


def wait(cost: Sequence[float], hand: Goods, income: Income, rates: Goods) -> float:
    """The rolls until the cost can be met, if production came evenly and surplus were traded."""
    rolls = 0.0
    # What is missing falls piecewise linearly, with a bend for each resource: Newton's method.
    for _ in range(len(RESOURCES) + 1):
        missing = pace = 0.0
        for price, held, pips, rate in zip(cost, hand, income, rates, strict=True):
            short = price - held - pips * rolls / 36
            if short > 1e-9:
                missing += short
                pace += pips
            else:
                missing += short / rate
                pace += pips / rate
        if missing < 0.01:
            break
        if not pace:
            return NEVER
        rolls += 36 * missing / pace
    return rolls


class Economy:
    def __init__(self, position: Position) -> None:
        self.position = position
        board, seat = position.board, position.seat
        self.buildings = board.buildings(seat)
        self.rates = board.rates_at(self.buildings)
        self.income = self._with([0.0] * len(RESOURCES), self.buildings + board.cities[seat])
        self._strength = self._strength_of(self.income, self.rates)

    def gain(self, *corners: Corner) -> float:
        """What settling or upgrading these corners adds, in pips, with harbours counted in."""
        rates = self.position.board.rates_at([*self.buildings, *corners])
        return self._strength_of(self._with(self.income, corners), rates) - self._strength

    def pips(self, corner: Corner) -> int:
        return sum(
            [self.position.pips[field] for field in self.position.island.corner_fields[corner]]
        )

    def _with(self, income: Income, corners: Sequence[Corner]) -> list[float]:
        board, total = self.position.board, list(income)
        for corner in corners:
            for field in self.position.island.corner_fields[corner]:
                if (resource := board.resources[field]) is not None:
                    total[resource] += self.position.pips[field] * (
                        ROBBED if field == board.robber else 1
                    )
        return total

    def _strength_of(self, income: Income, rates: Goods) -> float:
        needs = [100 * share for share in NEEDS[self.position.view.rules]]
        usable = 3600 / wait(needs, (0,) * len(RESOURCES), income, rates) if any(income) else 0
        balance = self.position.style.balance
        return balance * usable + (1 - balance) * sum(income)
