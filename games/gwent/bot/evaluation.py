"""The chance of winning a state with all its cards known: a logistic model for each situation."""

from math import log, sqrt, tanh

from games.gwent.bot.appraisal import Appraisal
from games.gwent.bot.features import lead_of
from games.gwent.bot.outlook import odds_either_way
from games.gwent.bot.strong import player_of
from games.gwent.bot.weights import Features, Weights
from games.gwent.bot.worth import AVERAGE_CARD
from games.gwent.state import Side, State


def chances(state: State, weights: Weights) -> list[float]:
    model = weights.evaluation.get(situation(state), {})
    odds = sum(model.get(name, 0) * value for name, value in of_state(state, weights).items())
    own = (1 + tanh(odds / 2)) / 2
    return [1 - own, own] if state.turn else [own, 1 - own]


def final_margin(state: State) -> float:
    """Seat 0's lead in the round that ended the match, with the cards that its winner had left."""
    last = state.results[-1]
    margin = float(last.scores[0] - last.scores[1])
    if last.winner is not None:
        side = state.sides[last.winner]
        margin += (1 - 2 * last.winner) * AVERAGE_CARD * (len(side.hand) + side.can_use_leader)
    return margin


def situation(state: State) -> str:
    stage = "alone" if state.sides[1 - state.turn].passed else "contested"
    stage = "dealt" if state.phase == "mulligan" else stage
    return f"{stage} at {state.losses(state.turn)}:{state.losses(1 - state.turn)}"


def of_state(state: State, weights: Weights) -> Features:
    """For the seat on turn."""
    seat, appraisal = state.turn, Appraisal(state, 1, 1)
    own, other = player_of(appraisal, seat), player_of(appraisal, 1 - seat)
    (hand, deck), (their_hand, their_deck) = (
        _quality(state, state.sides[it], weights) for it in (seat, 1 - seat)
    )
    is_alone, lead = state.sides[1 - seat].passed, lead_of(state)
    their_cards, their_turns = (0, 0) if is_alone else (other.cards, other.cards + 1)
    doubt = 3 + 3 * sqrt(own.cards + their_cards)
    to_come = own.income * (own.cards + 1) - other.income * their_turns
    outlook = 0.5
    if not is_alone and not state.is_last_round:
        outlook = max(odds_either_way(own, other, lead, AVERAGE_CARD))
    return {
        "bias": 1,
        "cards": own.cards - other.cards,
        "cards held": (own.cards + other.cards) / 10,
        "cards next round": own.refilled(0) - other.refilled(0),
        "leader": own.leader - other.leader,
        "hand": (hand - their_hand) / 6,
        "deck": deck - their_deck,
        "lead": tanh(lead / 15),
        "ahead": tanh((lead + own.income) / 3),
        "income": (own.income - other.income) / 2,
        "outlook": log((outlook + 0.01) / (1.01 - outlook)),
        # If both played every card in this round:
        "final bias": 5 / doubt,
        "final lead": lead / doubt,
        "final cards": AVERAGE_CARD * (own.cards - their_cards) / doubt,
        "final hand": (hand - their_hand * (not is_alone)) / doubt,
        "final income": to_come / doubt,
    }


def _quality(state: State, side: Side, weights: Weights) -> tuple[float, float]:
    """By how many points its hand, once swapped, and a card of its deck are above the average."""

    def excess(card: str) -> float:
        return weights.points(state.rules_version, card) - AVERAGE_CARD

    fresh = sum(map(excess, side.deck)) / max(len(side.deck), 1)
    hand = sorted(map(excess, side.hand))
    total = sum(hand) + sum(max(fresh - poor, 0) for poor in hand[: side.mulligans])
    return total + (excess(side.leader) if side.leader and side.can_use_leader else 0), fresh
