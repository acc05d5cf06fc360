"""A view, read back into the engine's own terms."""

from collections.abc import Mapping

from games.catan.board import Board, pips
from games.catan.bot.style import Style
from games.catan.geometry import CORNER_AT, EDGE_AT, FIELD_AT
from games.catan.goods import NAMES, RESOURCES, SUPPLY
from games.catan.state import Card, Terms
from games.core.game import View

_RESOURCE_NAMED = {name: resource for resource, name in enumerate(NAMES)}


class Sight:
    def __init__(self, view: View, style: Style) -> None:
        self.view = view
        self.style = style
        self.seat: int = view["seat"]
        self.hand = read_goods(view["hand"])
        self.bank = read_goods(view["bank"])
        self.cards: list[Card] = view["cards"]
        self.points: list[int] = view["points"]
        self.points_needed: int = view["points_to_win"] - view["own_points"]
        self.opponents = [
            seat
            for seat in range(len(self.points))
            if seat != self.seat and seat not in view["left"]
        ]
        self.board = Board(
            resources=[_RESOURCE_NAMED.get(field["resource"]) for field in view["fields"]],
            numbers=[field["number"] for field in view["fields"]],
            harbours=[_RESOURCE_NAMED.get(harbour["resource"]) for harbour in view["harbours"]],
            robber=FIELD_AT.get(view["robber"]),
            settlements=[[CORNER_AT[name] for name in names] for names in view["settlements"]],
            cities=[[CORNER_AT[name] for name in names] for names in view["cities"]],
            roads=[[EDGE_AT[name] for name in names] for names in view["roads"]],
        )
        self.pips = list(map(pips, self.board.numbers))
        """For each field, in how many of 36 rolls it produces."""

    @property
    def held_by_opponents(self) -> list[int]:
        return [SUPPLY - self.bank[resource] - self.hand[resource] for resource in RESOURCES]

    def pieces_left(self, piece: str) -> int:
        return int(self.view["pieces_left"][self.seat][piece])

    def threat(self, seat: int) -> float:
        """An opponent's points, with a guess at what their hidden cards add."""
        return self.points[seat] + 0.5 * int(self.view["card_counts"][seat])


def read_goods(amounts: Mapping[str, int]) -> tuple[int, ...]:
    return tuple([amounts.get(name, 0) for name in NAMES])


def read_terms(terms: View) -> Terms:
    return Terms(read_goods(terms["give"]), read_goods(terms["take"]))
