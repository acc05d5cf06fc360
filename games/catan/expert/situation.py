"""A light copy of what stands on the island, from which purchases can be tried."""

from typing import NamedTuple

from games.catan.bot.routes import Route
from games.catan.expert.terrain import Terrain, mask
from games.catan.geometry import Corner
from games.catan.goods import Card
from games.catan.rules.awards import LEAST
from games.catan.state import AWARD_POINTS, State

ACTIONS: tuple[Card, ...] = ("knight", "roads", "plenty", "monopoly")


class Holding(NamedTuple):
    roads: int
    settlements: int
    cities: int
    run: int
    knights: int
    point_cards: int
    actions: tuple[float, ...]
    """How many of each of `ACTIONS` are in hand. One not yet drawn is a share of each."""

    @property
    def buildings(self) -> int:
        return self.settlements | self.cities

    @property
    def army(self) -> int:
        """The knights played, and those sure to be in hand."""
        return self.knights + int(self.actions[0])


class Situation(NamedTuple):
    terrain: Terrain
    holdings: tuple[Holding, ...]
    longest_road: int | None
    largest_army: int | None
    roads: int
    buildings: int
    """Everyone's, as are the roads."""

    @classmethod
    def of(cls, state: State) -> "Situation":
        board = state.board
        holdings = tuple(
            Holding(
                mask(board.roads[seat]),
                mask(board.settlements[seat]),
                mask(board.cities[seat]),
                0 if seat in state.left else player.road_length,
                0 if seat in state.left else player.knights,
                player.cards.count("point"),
                tuple(map(player.cards.count, ACTIONS)),
            )
            for seat, player in enumerate(state.seats)
        )
        roads, buildings = sum(it.roads for it in holdings), sum(it.buildings for it in holdings)
        awards = state.longest_road, state.largest_army
        return cls(Terrain.of(board), holdings, *awards, roads, buildings)

    def points(self, seat: int) -> int:
        own = self.holdings[seat]
        awards = (self.longest_road == seat) + (self.largest_army == seat)
        built = own.settlements.bit_count() + 2 * own.cities.bit_count()
        return built + own.point_cards + AWARD_POINTS * awards

    def feats(self, seat: int) -> int:
        """How often the seat has built a settlement or city, and how many awards it holds."""
        own, awards = self.holdings[seat], (self.longest_road, self.largest_army)
        return own.buildings.bit_count() + own.cities.bit_count() + awards.count(seat)

    def runs(self, seat: int, new_roads: int = 0) -> list[tuple[int, Route]]:
        own = self.holdings[seat]
        closed = self.buildings & ~own.buildings
        if new_roads:
            return self.terrain.runs(own.roads, closed, self.roads, new_roads)
        return self.terrain.runs(own.roads, closed & self.terrain.road_ends(own.roads), 0, 0)

    def with_roads(self, seat: int, route: Route) -> "Situation":
        if not route:
            return self
        own, new = self.holdings[seat], mask(route)
        after = self._with(seat, own._replace(roads=own.roads | new))
        return after._replace(roads=self.roads | new)._measured(seat)

    def with_settlement(self, seat: int, corner: Corner) -> "Situation":
        own, new = self.holdings[seat], 1 << corner
        after = self._with(seat, own._replace(settlements=own.settlements | new))
        after = after._replace(buildings=self.buildings | new)
        for other, holding in enumerate(self.holdings):
            if other != seat and holding.run and self.terrain.road_ends(holding.roads) & new:
                after = after._measured(other)
        return after

    def with_city(self, seat: int, corner: Corner) -> "Situation":
        own, new = self.holdings[seat], 1 << corner
        return self._with(
            seat, own._replace(settlements=own.settlements ^ new, cities=own.cities | new)
        )

    def with_cards(self, seat: int, actions: list[float], points: int = 0) -> "Situation":
        own = self.holdings[seat]
        held = tuple([a + b for a, b in zip(own.actions, actions, strict=True)])
        return self._with(seat, own._replace(actions=held, point_cards=own.point_cards + points))

    def after_playing(self, seat: int, card: Card) -> "Situation":
        after = self.with_cards(seat, [-(card == it) for it in ACTIONS])
        if card != "knight":
            return after
        own = after.holdings[seat]
        after = after._with(seat, own._replace(knights=own.knights + 1))
        sizes = [it.knights for it in after.holdings]
        return after._replace(largest_army=_holder(sizes, LEAST["largest_army"], self.largest_army))

    def _with(self, seat: int, holding: Holding) -> "Situation":
        return self._replace(holdings=(*self.holdings[:seat], holding, *self.holdings[seat + 1 :]))

    def _measured(self, seat: int) -> "Situation":
        after = self._with(seat, self.holdings[seat]._replace(run=self.runs(seat)[0][0]))
        sizes = [it.run for it in after.holdings]
        return after._replace(longest_road=_holder(sizes, LEAST["longest_road"], self.longest_road))


def _holder(sizes: list[int], least: int, holder: int | None) -> int | None:
    best = max(least, *sizes)
    if holder is not None and sizes[holder] == best:
        return holder
    return sizes.index(best) if sizes.count(best) == 1 else None
