"""Roads, settlements and cities: in set-up, bought, or free from a card."""

from games.catan import goods
from games.catan.board import MAX_CITIES, MAX_ROADS, MAX_SETTLEMENTS
from games.catan.events.building import Built
from games.catan.geometry import Corner, Edge
from games.catan.goods import CITY_COST, ROAD_COST, SETTLEMENT_COST, Goods
from games.catan.moves import BuildCity, BuildRoad, BuildSettlement
from games.catan.rules import awards, production, turns
from games.catan.state import State
from games.catan.words import (
    shortfall,
)
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import Message, Text, _, lazy

_ROAD_NEEDS = lazy("A road needs {needed}; you have {held}.")
_SETTLEMENT_NEEDS = lazy("A settlement needs {needed}; you have {held}.")
_CITY_NEEDS = lazy("A city needs {needed}; you have {held}.")


def road_sites(state: State, seat: int) -> list[Edge]:
    board = state.board
    if len(board.roads[seat]) == MAX_ROADS:
        return []
    if state.phase == "setup_road":
        return board.free_edges({board.settlements[seat][-1]})
    return board.free_edges(board.reach(seat))


def settlement_sites(state: State, seat: int) -> list[Corner]:
    board = state.board
    if len(board.settlements[seat]) == MAX_SETTLEMENTS:
        return []
    reached = (
        board.island.corners if state.phase == "setup_settlement" else sorted(board.road_ends(seat))
    )
    return [corner for corner in reached if not board.crowding(corner)]


def city_sites(state: State, seat: int) -> list[Corner]:
    board = state.board
    return [] if len(board.cities[seat]) == MAX_CITIES else sorted(board.settlements[seat])


def road_refusal(state: State, seat: int, move: BuildRoad) -> Text | None:
    board = state.board
    if move.edge in road_sites(state, seat):
        return _price_refusal(state, seat, _ROAD_NEEDS, ROAD_COST)
    if len(board.roads[seat]) == MAX_ROADS:
        return _("You have built all {most} of your roads.", most=MAX_ROADS)
    if board.edge_owners[move.edge] is not None:
        return _("There is already a road there.")
    if state.phase == "setup_road":
        return _("This road must touch the settlement that you just placed.")
    if board.road_ends(seat).intersection(board.island.edge_ends[move.edge]):
        return _("A road cannot be built on through an opponent's settlement or city.")
    return _("A road must touch one of your roads, settlements or cities.")


def settlement_refusal(state: State, seat: int, move: BuildSettlement) -> Text | None:
    if move.corner in settlement_sites(state, seat):
        return _price_refusal(state, seat, _SETTLEMENT_NEEDS, SETTLEMENT_COST)
    if len(state.board.settlements[seat]) == MAX_SETTLEMENTS:
        return _(
            "All {most} of your settlements are built. A city gives you one back.",
            most=MAX_SETTLEMENTS,
        )
    return state.board.crowding(move.corner) or _("A settlement must touch one of your roads.")


def city_refusal(state: State, seat: int, move: BuildCity) -> Text | None:
    if move.corner in city_sites(state, seat):
        return _price_refusal(state, seat, _CITY_NEEDS, CITY_COST)
    if len(state.board.cities[seat]) == MAX_CITIES:
        return _("You have built all {most} of your cities.", most=MAX_CITIES)
    return _("A city must replace one of your settlements.")


def build_road(state: State, seat: int, move: BuildRoad, chance: Chance) -> list[Event]:
    events: list[Event] = [Built(seat, "road", move.island.edge_names[move.edge], _is_free(state))]
    pay(state, seat, ROAD_COST)
    state.board.add_road(seat, move.edge)
    state.seats[seat].road_length = awards.road_length(state.board, seat)
    if state.phase == "setup_road":
        return events + turns.next_placement(state)
    if state.phase == "free_roads":
        grant_roads(state, seat, state.free_roads - 1)
    return events + awards.claim(state, "longest_road", seat) + turns.check_for_win(state)


def build_settlement(state: State, seat: int, move: BuildSettlement, chance: Chance) -> list[Event]:
    events: list[Event] = [
        Built(seat, "settlement", move.island.corner_names[move.corner], _is_free(state))
    ]
    pay(state, seat, SETTLEMENT_COST)
    state.board.add_settlement(seat, move.corner)
    if state.phase == "setup_settlement":
        state.phase = "setup_road"
        if len(state.board.settlements[seat]) == 2:
            events += production.first_harvest(state, seat, move.corner)
        return events
    return events + _cut_roads(state, seat, move.corner) + turns.check_for_win(state)


def build_city(state: State, seat: int, move: BuildCity, chance: Chance) -> list[Event]:
    pay(state, seat, CITY_COST)
    state.board.add_city(seat, move.corner)
    return [Built(seat, "city", move.island.corner_names[move.corner]), *turns.check_for_win(state)]


def grant_roads(state: State, seat: int, count: int) -> None:
    """Have the seat place this many free roads, or as many as pieces and places allow."""
    pieces = MAX_ROADS - len(state.board.roads[seat])
    state.free_roads = min(count, pieces) if road_sites(state, seat) else 0
    if state.free_roads:
        state.phase = "free_roads"
    else:
        state.resume_turn()


def pay(state: State, seat: int, cost: Goods) -> None:
    """Pay for what is built or bought. Free or not, it shows that the game has not stalled."""
    state.last_progress = state.turns_passed
    if not _is_free(state):
        goods.transfer(cost, state.seats[seat].hand, state.bank)


def _is_free(state: State) -> bool:
    return state.phase != "main"


def _price_refusal(state: State, seat: int, refusal: Message, cost: Goods) -> Text | None:
    return None if _is_free(state) else shortfall(refusal, cost, state.seats[seat].hand)


def _cut_roads(state: State, seat: int, corner: Corner) -> list[Event]:
    board = state.board
    owners = [board.edge_owners[edge] for edge in board.island.corner_edges[corner]]
    for owner in owners:
        if owner is not None and owner != seat and owners.count(owner) > 1:
            state.seats[owner].road_length = awards.road_length(board, owner)
            return awards.review(state, "longest_road")
    return []
