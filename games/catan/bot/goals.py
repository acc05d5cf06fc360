"""The things worth saving for, each with its worth in points."""

from collections import Counter
from typing import NamedTuple

from games.catan import moves
from games.catan.bot import routes
from games.catan.bot.economy import Economy
from games.catan.bot.position import Position
from games.catan.bot.routes import Route
from games.catan.goods import CARD_COST, CITY_COST, NOTHING, ROAD_COST, SETTLEMENT_COST, Goods
from games.catan.rules.awards import LEAST
from games.catan.state import AWARD_POINTS

WIN = 8.0
"""The worth of the points that end the game."""
PIP_WORTH = 0.018
"""A pip of production in points, for each point that the leader has still to make."""
ROUTE_SAFETY = 0.85
"""The share of a goal's worth that is left for each road still to be built."""
CONTESTED = 0.7
"""The same again, where an opponent's roads have come near the site."""
LONGEST_ROUTE = 4
LAST_RESORT_ROADS = 7
"""How far ahead the longest road is planned when nothing else is left to build."""
ARMY_WORTH = 0.35
"""What a card gains when one more knight would bring the largest army."""


class Goal(NamedTuple):
    prize: float
    route: Route
    move: moves.Move | None
    """What is done at the route's end, unless the roads are themselves the goal."""
    price: Goods

    @property
    def cost(self) -> list[int]:
        return [a + b * len(self.route) for a, b in zip(self.price, ROAD_COST, strict=True)]

    @property
    def worth(self) -> float:
        return self.prize * ROUTE_SAFETY ** len(self.route)


def goals(position: Position, economy: Economy) -> list[Goal]:
    to_go = position.view.points_to_win - max(position.view.points)
    pip_worth = PIP_WORTH * min(to_go, position.points_needed - 1)
    buildings = _cities(position, economy, pip_worth) + _settlements(position, economy, pip_worth)
    foresight = position.style.road_foresight if buildings else LAST_RESORT_ROADS
    return buildings + _longest_road(position, foresight) + _card(position)


def _points(position: Position, points: int) -> float:
    return WIN if points >= position.points_needed else points


def _cities(position: Position, economy: Economy, pip_worth: float) -> list[Goal]:
    if not position.pieces_left.city:
        return []
    gains = {corner: economy.gain(corner) for corner in position.board.settlements[position.seat]}
    return [
        Goal(
            _points(position, 1) + pip_worth * gains[corner],
            (),
            moves.BuildCity(position.island, corner),
            CITY_COST,
        )
        for corner in sorted(gains, key=gains.__getitem__)[-2:]
    ]


def _settlements(position: Position, economy: Economy, pip_worth: float) -> list[Goal]:
    if not position.pieces_left.settlement:
        return []
    board, seat = position.board, position.seat
    most = min(LONGEST_ROUTE, position.pieces_left.road)
    sites = routes.to_sites(board, seat, board.reach(seat), most)
    nearest = min(map(len, sites.values()), default=0)
    rivals = {corner for opponent in position.opponents for corner in board.reach(opponent)}
    found = []
    for corner, route in sites.items():
        if len(route) <= nearest + 1:
            prize = _points(position, 1) + pip_worth * economy.gain(corner)
            if route and not rivals.isdisjoint((corner, *position.island.neighbours[corner])):
                prize *= CONTESTED ** (len(route) - 0.8)
            found.append(
                Goal(prize, route, moves.BuildSettlement(position.island, corner), SETTLEMENT_COST)
            )
    found.sort(key=lambda goal: -goal.worth)
    near = [goal for goal in found if len(goal.route) == nearest]
    return near[:2] + [goal for goal in found if len(goal.route) > nearest][:1]


def _longest_road(position: Position, foresight: int) -> list[Goal]:
    lengths, holder = position.view.road_lengths, position.view.longest_road
    own, rival = lengths[position.seat], max(lengths[seat] for seat in position.opponents)
    most = min(foresight, position.pieces_left.road)
    if holder == position.seat:
        if own > rival + 1:
            return []
        length, most, prize = own + 1, min(most, 1), 0.8 if own == rival else 0.45
    else:
        length = max(LEAST["longest_road"], rival + 1)
        # Taken early, the award brings no cards and may well be lost again.
        progress = max(position.view.points) / position.view.points_to_win
        prize = _points(position, AWARD_POINTS) * min(1, 0.3 + progress)
        if holder is not None and position.view.points[holder] >= position.view.points_to_win - 2:
            prize += 1
    route = routes.to_length(position.board, position.seat, length, most)
    return [Goal(prize, route, None, NOTHING)] if route else []


def _card(position: Position) -> list[Goal]:
    if not position.view.deck_size:
        return []
    prize = position.style.card_worth
    if position.points_needed == 1:
        played = [card for cards in position.view.played_cards for card in cards]
        unseen = position.island.deck - Counter(played + position.view.cards)
        prize += WIN * unseen["point"] / max(1, unseen.total())
    if position.style.seeks_army:
        knights = position.view.knights
        own = knights[position.seat] + position.view.cards.count("knight")
        rival = max(knights[seat] for seat in position.opponents)
        lacking = max(LEAST["largest_army"], rival + 1) - own
        if lacking >= 0:
            prize += ARMY_WORTH * (0.4 if lacking == 0 else 2 / (1 + lacking))
    return [Goal(prize, (), moves.BuyCard(), CARD_COST)]
