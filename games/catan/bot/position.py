"""The game as one seat's bot weighs it."""

from games.catan import goods
from games.catan.board import pips
from games.catan.bot.style import Style
from games.catan.goods import RESOURCES
from games.catan.view import View


class Position:
    def __init__(self, view: View, style: Style) -> None:
        assert view.seat is not None
        self.view = view
        self.style = style
        self.seat = view.seat
        self.board = view.board
        self.island = view.board.island
        self.easy_hand = view.discard_limit + style.daring
        """The most cards that are held without a thought for the next 7."""
        self.hand = goods.from_names(view.hand)
        self.bank = goods.from_names(view.bank)
        self.pieces_left = view.pieces_left[view.seat]
        self.points_needed = view.points_to_win - view.known_points(view.seat)
        self.opponents = [
            seat for seat in range(len(view.points)) if seat != self.seat and seat not in view.left
        ]
        self.pips = list(map(pips, self.board.numbers))
        """For each field, in how many of 36 rolls it produces."""

    @property
    def held_by_opponents(self) -> list[int]:
        supply = self.island.supply
        return [supply - self.bank[resource] - self.hand[resource] for resource in RESOURCES]

    def threat(self, seat: int) -> float:
        """An opponent's points, with a guess at what their hidden cards add."""
        return self.view.points[seat] + 0.5 * self.view.card_counts[seat]
