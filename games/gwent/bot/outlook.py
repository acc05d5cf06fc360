"""When to pass: the odds of the match, from cards in hand and the lead on the field.

The model knows nothing of particular cards. Each is worth about the same, and a card more in the
last round shifts the odds by a fixed step. The draws between rounds stop at a full hand, which
makes the first few cards of a round nearly free.
"""

from dataclasses import dataclass
from math import erf, exp, sqrt

from games.gwent.bot.worth import AVERAGE_CARD
from games.gwent.state import HAND_LIMIT, ROUND_DRAW

_ODDS_PER_CARD = 0.8
"""In the logarithm of the odds, as the next two are."""
_ODDS_PER_SPARE_MULLIGAN = 0.03
_ODDS_FOR_A_CROWN = 0.8
"""About a card, which the loser of the first round must spend to win the second."""
_SPREAD_PER_CARD = 3.0
_DOUBT = 2.5


@dataclass(frozen=True, slots=True)
class Player:
    cards: int
    """In hand, with an unused leader as one more, which is spent last."""
    leader: bool
    losses: int
    income: float
    """The lead that its field gains by itself at each turn end."""

    def refilled(self, spent: int) -> float:
        """The log odds of what it will hold in the next round, after spending so many cards."""
        left = self.cards - spent
        leader = self.leader and left > 0
        hand = left - leader + ROUND_DRAW
        kept = min(hand, HAND_LIMIT)
        return (kept + leader) * _ODDS_PER_CARD + (hand - kept) * _ODDS_PER_SPARE_MULLIGAN


def match_odds(winner: Player, loser: Player, winner_spent: int, loser_spent: int) -> float:
    """The chance that this round's winner takes the match."""
    if loser.losses:
        return 1
    edge = winner.refilled(winner_spent) - loser.refilled(loser_spent)
    if not winner.losses:
        edge += _ODDS_FOR_A_CROWN
    return 1 / (1 + exp(-edge))


def is_worth_taking(own: Player, other: Player, cost: int) -> bool:
    """Whether to spend this many cards on a round in which the other has passed."""
    return match_odds(own, other, cost, 0) >= 1 - match_odds(other, own, 0, 0)


def should_pass(own: Player, other: Player, lead: float, next_gain: float) -> bool:
    passing, playing = odds_either_way(own, other, lead, next_gain)
    return not own.cards or passing > playing


def odds_either_way(
    own: Player, other: Player, lead: float, next_gain: float
) -> tuple[float, float]:
    """On passing, and on playing. Follow the line in which both play on, and work back."""
    players, spent = (own, other), [0, 0]
    passing: list[float] = []
    gain = next_gain
    while True:
        mover, waiter = len(passing) % 2, 1 - len(passing) % 2
        lead += players[mover].income
        doubt = _DOUBT + _SPREAD_PER_CARD * sqrt(max(len(passing) - 1, 0))
        passing.append(
            _odds_on_passing(
                players[mover], players[waiter], spent[mover], spent[waiter], lead, doubt
            )
        )
        if spent[mover] == players[mover].cards:
            break
        spent[mover] += 1
        lead, gain = -(lead + gain), AVERAGE_CARD
    odds = passing.pop()
    while len(passing) > 1:
        odds = max(passing.pop(), 1 - odds)
    return (passing[0], 1 - odds) if passing else (odds, 0)


def _odds_on_passing(
    own: Player, other: Player, own_spent: int, other_spent: int, lead: float, doubt: float
) -> float:
    """The other then takes the round with as few cards as will do, if it is worth as many."""
    if_conceded = match_odds(own, other, own_spent, other_spent)
    odds, caught = 0.0, 0.0
    for cost in range(other.cards - other_spent + 1):
        if_taken = 1 - match_odds(other, own, other_spent + cost, own_spent)
        if if_taken >= if_conceded or caught > 0.99:
            break
        margin = cost * AVERAGE_CARD + (cost + 1) * other.income - lead
        spread = sqrt(2 * (doubt**2 + cost * _SPREAD_PER_CARD**2))
        by_now = max(caught, (1 + erf(margin / spread)) / 2)
        odds += (by_now - caught) * if_taken
        caught = by_now
    return odds + (1 - caught) * if_conceded
