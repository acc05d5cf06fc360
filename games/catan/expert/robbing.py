"""Where the robber does most for the seat's chances, and what to give up on a 7."""

from collections.abc import Iterable

from games.catan import goods
from games.catan.bot.plan import exchanged
from games.catan.expert.evaluation import Outlook, combined
from games.catan.expert.planning import Node
from games.catan.goods import NOTHING, RESOURCES, Goods, Resource
from games.catan.moves import MoveRobber

HANDS_KEPT = 8
"""The width of the beam, in the search for a discard."""


def robbery_values(node: Node, robberies: Iterable[MoveRobber]) -> dict[MoveRobber, float]:
    plan, outlooks = node.plan, node.outlooks
    hand, robber = plan.hands[plan.seat], plan.judge.state.board.robber
    own: dict[int | None, float] = {None: plan.best(node, hand)}
    with_loot = [
        own[None] + node.change_in_hand(plan.seat, NOTHING, goods.of(it)) for it in RESOURCES
    ]
    losses = {}
    for victim in node.strengths:
        theirs = plan.hands[victim]
        shares = {it: count / sum(theirs) for it, count in enumerate(theirs) if count}
        own[victim] = sum(share * with_loot[it] for it, share in shares.items())
        losses[victim] = -sum(
            share * node.change_in_hand(victim, goods.of(it), NOTHING)
            for it, share in shares.items()
        )

    now = {seat: it.robber_worth(robber) for seat, it in outlooks.items()}
    before, values = combined(node.strengths.values()), {}
    for move in robberies:
        change = {seat: it.robber_worth(move.field) - now[seat] for seat, it in outlooks.items()}
        if move.victim is not None:
            change[move.victim] -= losses[move.victim]
        after = combined(strength + change[seat] for seat, strength in node.strengths.items())
        values[move] = own[move.victim] + change[plan.seat] + before - after
    return values


def discard_values(outlook: Outlook, hand: Goods, owed: int) -> dict[Resource, float]:
    """For the cards worth giving up first, the worth of the best hand that can then be kept."""
    firsts: dict[Goods, Resource | None] = {tuple(hand): None}
    for _ in range(owed):
        smaller: dict[Goods, Resource | None] = {}
        for kept, first in firsts.items():
            for it in RESOURCES:
                if kept[it]:
                    left = tuple(exchanged(kept, goods.of(it), NOTHING))
                    smaller.setdefault(left, it if first is None else first)
        best = sorted(smaller, key=outlook.hand_worth, reverse=True)[:HANDS_KEPT]
        firsts = {kept: smaller[kept] for kept in best}
    return {it: outlook.hand_worth(kept) for kept, it in reversed(firsts.items()) if it is not None}
