"""What the expert's policy sees of a choice. Each number is scaled to be of about size 1."""

from functools import cache
from math import tanh

from games.gwent.bot.outlook import Player, match_odds, odds_either_way
from games.gwent.bot.plays import Option
from games.gwent.bot.weights import Features, Weights
from games.gwent.bot.worth import AVERAGE_CARD
from games.gwent.catalogue import card_set
from games.gwent.moves import Play
from games.gwent.state import HAND_LIMIT, ROUND_DRAW, State

Context = tuple[float, ...]

CARD_PREFIX = "card "
_POINTS = 3


def lead_of(state: State) -> int:
    return state.sides[state.turn].score - state.sides[1 - state.turn].score


def card_of(state: State, option: Option) -> str:
    move = option.move
    return move.card if isinstance(move, Play) else state.sides[state.turn].leader or ""


def context_of(state: State, own: Player, other: Player) -> Context:
    """What all the choices of one decision share."""
    return (
        1,
        (own.cards - 7) / 3,
        max(-2, min((own.cards - other.cards) / 1.5, 2)),
        (len(state.sides[state.turn].units) - 3) / 3,
        own.losses > other.losses,
        own.losses < other.losses,
    )


def of_playing(state: State, option: Option, lead: float, weights: Weights) -> Features:
    card = card_of(state, option)
    traits = _traits(state.rules_version, card)
    is_slow = "turn_end" in traits or "weather" in traits
    lead += min(option.gain, state.cards[card].strength + 1) if is_slow else option.gain
    return traits | {
        "gain": option.gain / _POINTS,
        "worth": option.worth / _POINTS,
        "learned worth": weights.cards.get(card, 0),
        "takes the lead": tanh(lead / _POINTS),
        "leads by a card": tanh((lead - AVERAGE_CARD) / _POINTS),
    }


def of_passing(state: State, own: Player, other: Player, gain: float, weights: Weights) -> Features:
    lead = lead_of(state)
    passing, playing = odds_either_way(own, other, lead, gain)
    closing = lead + own.income - other.income
    return _of_hands(state, weights) | {
        "outlook": 3 * tanh(8 * (passing - playing)),
        "own income": own.income / 2,
        "other's income": other.income / 2,
        "gain": (gain - AVERAGE_CARD) / _POINTS,
        "lead": tanh(closing / 25) * 2,
        "within a card": tanh((closing + AVERAGE_CARD) / _POINTS),
        "ahead": tanh(closing / 2),
        "a card ahead": tanh((closing - other.income - AVERAGE_CARD) / _POINTS),
        "two cards ahead": tanh((closing - 2 * other.income - 2 * AVERAGE_CARD) / _POINTS),
    }


def of_taking(state: State, own: Player, other: Player, cost: int, weights: Weights) -> Features:
    """Of spending so many cards on a round in which the other has passed."""
    edge = match_odds(own, other, cost, 0) - 1 + match_odds(other, own, 0, 0)
    return _of_hands(state, weights) | {"outlook": 3 * tanh(8 * edge), "cost": cost - 2}


def _of_hands(state: State, weights: Weights) -> Features:
    own, other = state.sides[state.turn], state.sides[1 - state.turn]
    points = [weights.points(state.rules_version, card) - AVERAGE_CARD for card in own.hand]
    full = HAND_LIMIT - ROUND_DRAW
    return {
        "bias": 1,
        "hand": sum(points) / 6,
        "own spare cards": max(len(own.hand) - full, 0),
        "other's spare cards": max(len(other.hand) - full, 0),
    }


@cache
def _traits(rules_version: int, card_id: str) -> Features:
    card = card_set(rules_version)[card_id]
    traits = {CARD_PREFIX + card_id, card.kind}
    for ability in card.abilities:
        traits.add(ability.effect if ability.trigger == "deploy" else ability.trigger)
        if ability.per or ability.target in ("row", "chosen_row", "all"):
            traits.add("counts units")
        if ability.only in ("flanked", "vanguard"):
            traits.add(ability.only)
    return dict.fromkeys(sorted(traits - {"unit"}), 1)
