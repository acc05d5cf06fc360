"""Making, answering and confirming offers."""

from collections.abc import Sequence

from games.catan import moves
from games.catan.bot.plan import Plan, exchanged
from games.catan.bot.sight import Sight, read_terms
from games.catan.goods import covers
from games.catan.state import Terms

# The least that a trade must gain, in points.
WORTH_ASKING = 0.3
WORTH_ACCEPTING = 0.04


def offer(plan: Plan, listed: Sequence[moves.Offer], otherwise: float) -> moves.Offer | None:
    """An offer is made only for the last card that a purchase lacks, if an opponent holds one."""
    sight = plan.sight
    made = [read_terms(terms) for terms in sight.view["turn_offers"]]
    if len(made) >= sight.style.offers_a_turn or not any(
        _trusts(sight, seat) and sight.view["hand_sizes"][seat] for seat in sight.opponents
    ):
        return None
    if made and sum(made[-1].give) > 1:
        return None
    wanted = [
        goal.cost for goal in plan.goals if goal.prize >= 1 and not covers(sight.hand, goal.cost)
    ]
    available = sight.held_by_opponents
    best, best_value = None, otherwise + WORTH_ASKING
    for move in listed:
        terms = move.terms
        # Only a better price for the same card is worth asking about again.
        if made and (terms.take != made[-1].take or sum(terms.give) == 1):
            continue
        if not covers(available, terms.take):
            continue
        hand = exchanged(sight.hand, terms.give, terms.take)
        if any(covers(hand, cost) for cost in wanted):
            value = plan.promise(hand)
            if value > best_value:
                best, best_value = move, value
    return best


def accepts(plan: Plan) -> bool:
    sight = plan.sight
    open_offer = sight.view["offer"]
    # With one opponent, whatever helps them is a loss.
    margin = WORTH_ACCEPTING * (6 if len(sight.opponents) == 1 else 1)
    terms = read_terms(open_offer).reversed()
    return _trusts(sight, open_offer["seat"]) and _gain(plan, terms) > margin


def confirmation(plan: Plan, listed: Sequence[moves.Confirm]) -> moves.Confirm | None:
    """The best terms, and among equals the partner who is furthest behind."""
    sight = plan.sight
    gains = {
        move: _gain(plan, read_terms(sight.view["offer"]["answers"][move.partner]).reversed())
        for move in listed
        if _trusts(sight, move.partner)
    }
    good = [move for move, gain in gains.items() if gain > 0]
    return max(good, key=lambda move: (gains[move], -sight.threat(move.partner)), default=None)


def _gain(plan: Plan, terms: Terms) -> float:
    hand = plan.sight.hand
    judge = plan.promise if plan.sight.view["turn"] == plan.sight.seat else plan.value
    return judge(exchanged(hand, terms.give, terms.take)) - judge(hand)


def _trusts(sight: Sight, seat: int) -> bool:
    short = sight.view["points_to_win"] - sight.points[seat]
    return bool(short > sight.style.wary_within or sight.points_needed < short)
