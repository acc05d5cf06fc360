"""The free part of a turn: cards, offers and purchases."""

from collections.abc import Sequence

from games.catan import goods, moves
from games.catan.bot import robbing, trading
from games.catan.bot.plan import Plan, Step, exchanged
from games.catan.geometry import Edge
from games.catan.goods import NOTHING
from games.catan.moves import Move

MONOPOLY_HAUL = 4


def next_move(plan: Plan, legal: Sequence[Move]) -> Move:
    position = plan.position
    if card := _card_to_play(plan, [move for move in legal if isinstance(move, moves.PlayCard)]):
        return card
    steps = [Step(plan.value_of_saving(position.hand), moves.End()), *plan.steps(position.hand)]
    if sum(position.hand) > position.easy_hand:
        steps += [_trade_down(plan, move) for move in legal if isinstance(move, moves.BankTrade)]
    allowed = [step for step in steps if step.move in legal] or [Step(0, legal[0])]
    best = max(allowed, key=lambda step: step.value)
    offers = [move for move in legal if isinstance(move, moves.Offer)]
    return trading.offer(plan, offers, best.value) or best.move


def free_road_value(plan: Plan, edge: Edge) -> float:
    return plan.value(plan.position.hand, plan.after_road(edge)) + sum(
        goal.worth / len(goal.route) for goal in plan.goals if goal.route[:1] == (edge,)
    )


def _trade_down(plan: Plan, trade: moves.BankTrade) -> Step:
    price = goods.of(*[trade.give] * plan.economy.rates[trade.give])
    return Step(
        plan.value_of_saving(exchanged(plan.position.hand, price, goods.of(trade.take))), trade
    )


def _card_to_play(plan: Plan, plays: list[moves.PlayCard]) -> Move | None:
    if not plays:
        return None
    position = plan.position
    now = plan.promise(position.hand)
    gains: dict[Move, float] = {}
    for play in plays:
        if play.card == "knight":
            gains[play] = 0.3 if robbing.wants_knight(position) else 0
        elif play.card == "roads":
            gains[play] = max((goal.worth / 2 for goal in plan.goals if goal.route), default=0)
        else:
            haul = _haul(plan, play)
            gain = plan.promise(exchanged(position.hand, NOTHING, haul)) - now
            # Kept, the card may bring more later, unless the game is nearly over.
            enough = MONOPOLY_HAUL if play.card == "monopoly" else 2
            ripe = (sum(haul) >= enough and gain > 0.5) or gain > 2
            gains[play] = gain if ripe or position.points_needed <= 2 else 0
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 0 else None


def _haul(plan: Plan, play: moves.PlayCard) -> list[int]:
    named = goods.of(*play.resources)
    if play.card == "plenty":
        return list(map(min, named, plan.position.bank))
    return [
        count * held for count, held in zip(named, plan.position.held_by_opponents, strict=True)
    ]
