"""Turns a view and the moves on offer into a choice, phase by phase."""

from collections.abc import Sequence
from typing import TypeVar

from games.catan import goods, moves
from games.catan.bot import placing, robbing, trading, turn
from games.catan.bot.plan import Plan, exchanged
from games.catan.bot.position import Position
from games.catan.bot.style import CASUAL, STRONG
from games.catan.moves import Move
from games.catan.notation import parse
from games.catan.view import View
from games.core.bots import Bot

MoveT = TypeVar("MoveT", bound=Move)


class CasualBot(Bot[View]):
    view_type = View
    style = CASUAL

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        legal = [parse(text, view.board.island) for text in legal_moves]
        wish = str(self._wish(Position(view, self.style), legal))
        return wish if wish in legal_moves else legal_moves[0]

    def _wish(self, position: Position, legal: list[Move]) -> Move:
        match position.view.phase:
            case "setup_settlement":
                corners = [move.corner for move in _only(moves.BuildSettlement, legal)]
                return self._roughly_best(legal, placing.corner_values(position, corners))
            case "setup_road":
                edges = [move.edge for move in _only(moves.BuildRoad, legal)]
                return _best(legal, placing.road_values(position, edges))
            case "roll":
                knight = moves.PlayCard("knight")
                return (
                    knight if knight in legal and robbing.wants_knight(position) else moves.Roll()
                )
            case "robber":
                values = [
                    robbing.robbery_value(position, m) for m in _only(moves.MoveRobber, legal)
                ]
                return self._roughly_best(legal, values)
            case _:
                return _planned(Plan(position), legal)

    def _roughly_best(self, legal: list[Move], pips: list[float]) -> Move:
        error = self.style.misjudgement / 100
        return _best(legal, [value + error * self.chance.below(101) for value in pips])


class StrongBot(CasualBot):
    style = STRONG


def _planned(plan: Plan, legal: list[Move]) -> Move:
    position = plan.position
    match position.view.phase:
        case "discard":
            lost = [goods.of(*move.cards) for move in _only(moves.Discard, legal)]
            return _best(
                legal, [plan.value(exchanged(position.hand, c, goods.NOTHING)) for c in lost]
            )
        case "free_roads":
            roads = _only(moves.BuildRoad, legal)
            return _best(legal, [turn.free_road_value(plan, road.edge) for road in roads])
        case "offer" if position.view.turn == position.seat:
            return trading.confirmation(plan, _only(moves.Confirm, legal)) or moves.Withdraw()
        case "offer":
            return trading.answer(plan, _only(moves.CounterOffer, legal))
        case _:
            return turn.next_move(plan, legal)


def _only(kind: type[MoveT], legal: list[Move]) -> list[MoveT]:
    return [move for move in legal if isinstance(move, kind)]


def _best(legal: list[Move], values: list[float]) -> Move:
    return legal[values.index(max(values))]
