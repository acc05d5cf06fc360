"""The bot that weighs each card against keeping it, and each round against the match."""

from collections.abc import Sequence
from statistics import fmean

from games.core.bots import Bot
from games.gwent.bot.appraisal import Appraisal
from games.gwent.bot.imagining import after, closing_lead, imagine
from games.gwent.bot.outlook import Player, is_worth_taking, should_pass
from games.gwent.bot.plays import Option, options
from games.gwent.bot.worth import kept_worth, worth
from games.gwent.moves import Choose, Keep, Move, Mulligan, Pass, UseLeader
from games.gwent.state import State
from games.gwent.view import View

_CARDS_FOR_LATER = 4
_LEADER_RESERVE = 4
"""A leader takes no room in the hand, so it is the better thing to carry into a later round."""


class StrongBot(Bot[View]):
    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        allowed = (text for move in self._wishes(view) if (text := str(move)) in legal_moves)
        return next(allowed, None) or self.chance.choice(legal_moves)

    def _wishes(self, view: View) -> Sequence[Move]:
        """Moves from the best down."""
        if view.phase == "mulligan":
            return _mulligan(view)
        if view.phase == "choice":
            offered = sorted(view.scouted, key=lambda card: -worth(view.rules_version, card))
            return [Choose(card) for card in offered]
        state = imagine(view)
        return [self._alone(state)] if state.sides[1 - state.turn].passed else _contested(state)

    def _alone(self, state: State) -> Move:
        """With the other out of the round: take it as cheaply as can be, or let it go at once."""
        seat, this_round = state.turn, state.round
        appraisal = Appraisal(state, 2, 0)
        own, other = player_of(appraisal, seat), player_of(appraisal, 1 - seat)
        needed = 0 if other.losses and not own.losses else 1

        def shortfall(future: State) -> int:
            return needed - closing_lead(future, this_round, seat, self.chance)

        line: list[Move] = []
        while (short := shortfall(state)) > 0:
            playable = options(Appraisal(state, 2, 0)) if len(state.results) < this_round else []
            if not playable or not is_worth_taking(own, other, len(line) + 1):
                return Pass()
            for option in sorted(playable, key=_price):
                if (
                    option.gain > short - 3
                    and shortfall(after(state, option.move, self.chance)) <= 0
                ):
                    return line[0] if line else option.move
            line.append(max(playable, key=lambda option: option.gain - 0.3 * _price(option)).move)
            if own.losses:
                break
            state = after(state, line[-1], self.chance)
        return line[0] if line else Pass()


def appraise(state: State) -> Appraisal:
    """While both are in the round."""
    seat = state.turn
    held = [len(side.hand) + side.can_use_leader for side in state.sides]
    turns = held if state.is_last_round else [max(n - _CARDS_FOR_LATER, min(n, 2)) for n in held]
    # A unit just played has a turn end at once, but may be cut down before its last.
    return Appraisal(state, 1 + 0.8 * turns[seat], 1 + 0.8 * turns[1 - seat])


def _contested(state: State) -> list[Move]:
    seat, is_last_round, appraisal = state.turn, state.is_last_round, appraise(state)
    ranked = sorted(
        options(appraisal),
        key=lambda option: (option.worth if is_last_round else _price(option)) - option.gain,
    )
    plays: list[Move] = [option.move for option in ranked]
    if not ranked or max(option.gain for option in ranked) < 0:
        return [Pass(), *plays]
    if not is_last_round:
        lead = state.sides[seat].score - state.sides[1 - seat].score
        own, other = player_of(appraisal, seat), player_of(appraisal, 1 - seat)
        if should_pass(own, other, lead, ranked[0].gain):
            return [Pass(), *plays]
    return [*plays, Pass()]


def _price(option: Option) -> float:
    return option.worth + (_LEADER_RESERVE if isinstance(option.move, UseLeader) else 0)


def player_of(appraisal: Appraisal, seat: int) -> Player:
    side = appraisal.state.sides[seat]
    cards = len(side.hand) + side.can_use_leader
    return Player(cards, side.can_use_leader, appraisal.state.losses(seat), appraisal.income(seat))


def _mulligan(view: View) -> list[Move]:
    """Swap the poorest card for as long as a fresh one is likely to be better."""
    version, hand, deck = view.rules_version, view.hand, view.deck
    to_come = list(deck)
    for card in view.put_back:
        to_come.remove(card)
    fresh = fmean(worth(version, card) for card in to_come)
    worths = {card: kept_worth(version, card, hand, deck) for card in hand}
    poor = sorted((card for card in worths if worths[card] < fresh), key=worths.__getitem__)
    return [*map(Mulligan, poor), Keep()]
