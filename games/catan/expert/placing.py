"""The first two settlements and their roads, judged by the island as it is likely to fill."""

from collections.abc import Sequence

from games.catan import goods
from games.catan.expert.evaluation import Judge
from games.catan.expert.situation import Situation
from games.catan.geometry import Corner, Edge

FIRSTS_TRIED = 8
SECONDS_TRIED = 6
LASTS_TRIED = 16
AS_FORESEEN = 0.7
"""How far a road counts on the others placing as they are expected to."""


def corner_values(judge: Judge, corners: Sequence[Corner]) -> dict[Corner, float]:
    """Of the best few."""
    state, situation = judge.state, Situation.of(judge.state)
    seat, to_come = state.turn, state.placements
    if seat not in to_come:
        tried = _best_free(situation, seat, corners)[:LASTS_TRIED]
        return {corner: _second(judge, situation, corner, to_come) for corner in tried}
    own_turn, values = to_come.index(seat), {}
    for corner in _best_free(situation, seat, corners)[:FIRSTS_TRIED]:
        then = _filled(situation.with_settlement(seat, corner), to_come[:own_turn])
        partners = _best_free(then, seat)[:SECONDS_TRIED]
        seconds = sorted(_second(judge, then, it, to_come[own_turn + 1 :]) for it in partners)
        # The very best may well be gone, unless the seat places twice in a row.
        likely = seconds[-2:] if own_turn else seconds[-1:]
        values[corner] = sum(likely) / len(likely)
    return values


def road_values(judge: Judge, edges: Sequence[Edge]) -> dict[Edge, float]:
    state, seat, now = judge.state, judge.state.turn, Situation.of(judge.state)
    futures = (AS_FORESEEN, _filled(now, state.placements)), (1 - AS_FORESEEN, now)
    values = dict.fromkeys(edges, 0.0)
    for share, situation in futures:
        for edge in edges:
            outlook = judge.outlooks(situation.with_roads(seat, (edge,)), [seat])[seat]
            opened = sum(worth for worth, _, route in outlook.sites if len(route) < 2)
            values[edge] += share * (outlook.strength(goods.NOTHING, None) + 0.05 * opened)
    return values


def _second(judge: Judge, situation: Situation, corner: Corner, to_come: Sequence[int]) -> float:
    seat, board = judge.state.turn, judge.state.board
    situation = _filled(situation.with_settlement(seat, corner), to_come)
    outlook = judge.outlooks(situation, [seat])[seat]
    free_roads = 2 - outlook.own.roads.bit_count()
    roads = list(dict.fromkeys(route[0] for _, _, route in outlook.sites if route))[:free_roads]
    outlook = judge.outlooks(situation.with_roads(seat, tuple(roads)), [seat])[seat]
    harvest = [board.resources[field] for field in board.island.corner_fields[corner]]
    return outlook.strength(goods.of(*[it for it in harvest if it is not None]), None)


def _filled(situation: Situation, seats: Sequence[int]) -> Situation:
    """After these have each taken the corner that yields them most."""
    for seat in seats:
        situation = situation.with_settlement(seat, _best_free(situation, seat)[0])
    return situation


def _best_free(situation: Situation, seat: int, among: Sequence[Corner] = ()) -> list[Corner]:
    terrain, own = situation.terrain, situation.holdings[seat]
    free = [
        it for it in among or terrain.island.corners if not terrain.around[it] & situation.buildings
    ]
    return sorted(free, key=terrain.production(own.settlements, 0).worth, reverse=True)
