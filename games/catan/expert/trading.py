"""Trade between players. A partner's gain counts against it, the more the likelier they win."""

from collections.abc import Sequence
from math import exp, prod

from games.catan.bot.plan import exchanged
from games.catan.expert.evaluation import SURE, combined
from games.catan.expert.planning import Node, Plan
from games.catan.goods import NOTHING, covers
from games.catan.moves import Offer
from games.catan.state import Terms

# In log-odds of winning
WORTH_ASKING = 0.04
WORTH_ACCEPTING = 0.02
DOUBT = 0.04
"""How far a partner's own idea of their gain may be from ours."""
WARY_WITHIN = 2
"""No trade with a player who is this few points short of winning, unless it wins the game."""


def offer_gains(node: Node, offers: Sequence[Offer]) -> dict[Offer, float]:
    """What each is expected to bring. Those that bring nothing are left out."""
    plan = node.plan
    hand, made = plan.hands[plan.seat], plan.judge.state.turn_offers
    now = plan.best(node, hand)
    wanted = {
        take
        for take in {offer.terms.take for offer in offers}
        if any(covers(plan.hands[seat], take) for seat in node.strengths)
        and plan.best(node, exchanged(hand, NOTHING, take)) > now + WORTH_ASKING
    }
    gains = {}
    for offer in offers:
        terms = offer.terms
        is_refused = any(it.take == terms.take and covers(it.give, terms.give) for it in made)
        if terms.take not in wanted or is_refused:
            continue
        then = plan.best(node, exchanged(hand, terms.give, terms.take))
        deals = []
        for partner in node.strengths:
            if covers(plan.hands[partner], terms.take):
                theirs = node.change_in_hand(partner, terms.take, terms.give)
                if (gain := _net(node, partner, now, then, theirs)) > 0:
                    deals.append((1 / (1 + exp(-theirs / DOUBT)), gain))
        if deals:
            mean = sum(chance * gain for chance, gain in deals) / sum(it for it, _ in deals)
            gains[offer] = mean * (1 - prod(1 - chance for chance, _ in deals))
    return gains


def maker_gain(node: Node, partner: int, terms: Terms) -> float:
    """For the seat on turn, who would give and take on these terms."""
    plan = node.plan
    hand = plan.hands[plan.seat]
    now, then = plan.best(node, hand), plan.best(node, exchanged(hand, terms.give, terms.take))
    return _net(node, partner, now, then, node.change_in_hand(partner, terms.take, terms.give))


def answer_gain(node: Node, their_plan: Plan, terms: Terms) -> float:
    """For a seat that is asked. The maker can spend what they get at once."""
    plan, maker = node.plan, their_plan.seat
    if _is_dangerous(node, maker):
        return -1
    theirs = plan.hands[maker]
    their_gain = 0.0
    if covers(theirs, terms.take):
        start = their_plan.node(node.situation)
        after = their_plan.best(start, exchanged(theirs, terms.take, terms.give))
        their_gain = max(0, after - their_plan.best(start, theirs))
    own = node.change_in_hand(plan.seat, terms.give, terms.take)
    return own - _harm(node, maker, their_gain) - WORTH_ACCEPTING


def _net(node: Node, partner: int, now: float, then: float, their_gain: float) -> float:
    if then < SURE - 1 and _is_dangerous(node, partner):
        return -1
    return then - now - _harm(node, partner, their_gain)


def _is_dangerous(node: Node, seat: int) -> bool:
    return node.outlooks[seat].points_needed <= WARY_WITHIN


def _harm(node: Node, partner: int, gain: float) -> float:
    after = (strength + gain * (seat == partner) for seat, strength in node.strengths.items())
    return combined(after) - combined(node.strengths.values())
