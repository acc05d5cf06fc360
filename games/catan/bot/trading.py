"""Making, answering and confirming offers."""

from collections.abc import Sequence

from games.catan import moves
from games.catan.bot.plan import Plan, exchanged
from games.catan.bot.position import Position
from games.catan.goods import covers, from_names
from games.catan.state import Terms
from games.catan.view import AnswerView, OfferView, TermsView

# The least that a trade must gain, in points.
WORTH_ASKING = 0.3
WORTH_ACCEPTING = 0.04


def offer(plan: Plan, listed: Sequence[moves.Offer], otherwise: float) -> moves.Offer | None:
    """An offer is made only for the last card that a purchase lacks, if an opponent holds one."""
    position = plan.position
    made = [_terms(terms) for terms in position.view.turn_offers]
    if len(made) >= position.style.offers_a_turn or not any(
        _trusts(position, seat) and position.view.hand_sizes[seat] for seat in position.opponents
    ):
        return None
    if made and sum(made[-1].give) > 1:
        return None
    wanted = [
        goal.cost for goal in plan.goals if goal.prize >= 1 and not covers(position.hand, goal.cost)
    ]
    available = position.held_by_opponents
    best, best_value = None, otherwise + WORTH_ASKING
    for move in listed:
        terms = move.terms
        # Only a better price for the same card is worth asking about again.
        if made and (terms.take != made[-1].take or sum(terms.give) == 1):
            continue
        if not covers(available, terms.take):
            continue
        hand = exchanged(position.hand, terms.give, terms.take)
        if any(covers(hand, cost) for cost in wanted):
            value = plan.promise(hand)
            if value > best_value:
                best, best_value = move, value
    return best


def answer(plan: Plan, counters: Sequence[moves.CounterOffer]) -> moves.Move:
    """An offer with "any" gets the best of the listed counters."""
    position = plan.position
    open_offer = position.view.offer
    assert open_offer is not None
    # With one opponent, whatever helps them is a loss.
    margin = WORTH_ACCEPTING * (6 if len(position.opponents) == 1 else 1)
    deals: dict[moves.Move, Terms] = {move: move.terms for move in counters}
    if not open_offer.is_open_ended:
        deals = {moves.Accept(open_offer.number): _terms(open_offer).reversed()}
    if deals and _trusts(position, open_offer.seat):
        gains = {move: _gain(plan, terms) for move, terms in deals.items()}
        best = max(gains, key=gains.__getitem__)
        if gains[best] > margin:
            return best
    return moves.Decline(open_offer.number)


def confirmation(plan: Plan, listed: Sequence[moves.Confirm]) -> moves.Confirm | None:
    """The best terms, and among equals the partner who is furthest behind."""
    position = plan.position
    assert position.view.offer is not None
    answers = position.view.offer.answers
    gains = {
        move: _gain(plan, _terms(reply).reversed())
        for move in listed
        if (reply := answers[move.partner]) and _trusts(position, move.partner)
    }
    good = [move for move, gain in gains.items() if gain > 0]
    return max(good, key=lambda move: (gains[move], -position.threat(move.partner)), default=None)


def _terms(shown: TermsView | OfferView | AnswerView) -> Terms:
    return Terms(from_names(shown.give), from_names(shown.take))


def _gain(plan: Plan, terms: Terms) -> float:
    hand = plan.position.hand
    judge = plan.promise if plan.position.view.turn == plan.position.seat else plan.value
    return judge(exchanged(hand, terms.give, terms.take)) - judge(hand)


def _trusts(position: Position, seat: int) -> bool:
    short = position.view.points_to_win - position.view.points[seat]
    return short > position.style.wary_within or position.points_needed < short
