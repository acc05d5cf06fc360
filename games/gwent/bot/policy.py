"""The expert without its search: `strong`'s appraisals, weighed as self-play has taught it.

It reads only what the seat that moves can see, so it can play both sides of an imagined state.
"""

from collections.abc import Sequence
from operator import mul
from statistics import fmean

from games.core.chance import Chance
from games.gwent.bot import features
from games.gwent.bot.appraisal import Appraisal
from games.gwent.bot.features import Context
from games.gwent.bot.imagining import after, closing_lead
from games.gwent.bot.plays import Option, options
from games.gwent.bot.strong import appraise, player_of
from games.gwent.bot.weights import Features, Weights
from games.gwent.bot.worth import kept_worth
from games.gwent.moves import Choose, Keep, Move, Mulligan, Pass, UseLeader
from games.gwent.state import State

_NO, _YES = range(2)
_LEADER_RESERVE = 4
_PLAUSIBLE = 4
"""A choice with log odds this far below the best is not worth a search's time."""
_HIDDEN_GAIN = 3
"""How much more than its appraisal a card may turn out to bring."""


class Policy:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def moves(self, state: State, seat: int, chance: Chance) -> list[Move]:
        """The best first, and then any others that a search should weigh."""
        side = state.sides[seat]
        if side.mulligans:
            return [self._mulligan(state, seat)]
        if side.offered:
            return [Choose(max(sorted(side.offered), key=lambda it: self._kept(state, seat, it)))]
        if state.sides[1 - seat].passed:
            return self._alone(state, chance)
        return self._contested(state)

    def scores(self, decision: str, choices: Sequence[Features], context: Context) -> list[float]:
        weights = self.weights.policy.get(decision, {})
        names = {name for choice in choices for name in choice}
        here = {name: sum(map(mul, weights.get(name, ()), context)) for name in names}
        return [sum([here[name] * value for name, value in it.items()]) for it in choices]

    def rank(self, decision: str, choices: Sequence[Features], context: Context) -> list[int]:
        """The choices that are plausible, by index and from the best down."""
        scores = self.scores(decision, choices, context)
        least = max(scores) - _PLAUSIBLE
        plausible = (index for index, score in enumerate(scores) if score > least)
        return sorted(plausible, key=lambda index: -scores[index])

    def _contested(self, state: State) -> list[Move]:
        seat, appraisal = state.turn, appraise(state)
        playable = options(appraisal)
        if all(option.gain < 0 for option in playable):
            return [Pass(), *(option.move for option in playable)]
        own, other = player_of(appraisal, seat), player_of(appraisal, 1 - seat)
        context = features.context_of(state, own, other)
        lead = features.lead_of(state) + own.income - other.income
        passes: list[Move] = []
        if not state.is_last_round:
            playable.sort(key=lambda it: self._price(state, it) - it.gain)
            passing = features.of_passing(state, own, other, playable[0].gain, self.weights)
            verdict = self.rank(f"pass at {own.losses}:{other.losses}", [{}, passing], context)
            if verdict[0] == _YES:
                return [Pass(), *(it.move for it in playable[:2] if _NO in verdict)]
            passes = [Pass()] if _YES in verdict else []
        choices = [features.of_playing(state, it, lead, self.weights) for it in playable]
        stage = "last round" if state.is_last_round else "early round"
        best, *rest = (playable[index].move for index in self.rank(stage, choices, context))
        return [best, *passes, *rest]

    def _alone(self, state: State, chance: Chance) -> list[Move]:
        """With the other out of the round: take it as cheaply as can be, or let it go at once."""
        seat, appraisal = state.turn, Appraisal(state, 2, 0)
        own, other = player_of(appraisal, seat), player_of(appraisal, 1 - seat)
        needed = 0 if other.losses and not own.losses else 1
        if closing_lead(state, state.round, seat, chance) >= needed:
            return [Pass()]
        playable = sorted(options(appraisal), key=lambda it: self._price(state, it) - it.gain)
        others = [option.move for option in playable]
        line = self._line(state, playable, needed, chance)
        if line and not own.losses and not other.losses:
            taking = features.of_taking(state, own, other, len(line), self.weights)
            if self.rank("take", [{}, taking], features.context_of(state, own, other))[0] == _NO:
                return [Pass(), line[0], *others]
        if own.losses:
            return [*line[:1], *others] or [Pass()]
        return [*line[:1], Pass(), *others]

    def _line(
        self, state: State, playable: list[Option], needed: int, chance: Chance
    ) -> list[Move]:
        """Big cards until the poorest that will do takes the round. Empty if none ever does."""
        seat, this_round = state.turn, state.round

        def shortfall(future: State) -> int:
            return needed - closing_lead(future, this_round, seat, chance)

        line: list[Move] = []
        while playable:
            short = shortfall(state)
            for option in sorted(playable, key=lambda it: self._price(state, it)):
                is_near = option.gain > short - _HIDDEN_GAIN
                if is_near and shortfall(after(state, option.move, chance)) <= 0:
                    return [*line, option.move]
            line.append(max(playable, key=lambda it: it.gain - 0.3 * self._price(state, it)).move)
            if state.losses(seat):
                return line  # There is no letting it go, so the first card is all that matters.
            state = after(state, line[-1], chance)
            is_on = len(state.results) < this_round
            playable = options(Appraisal(state, 2, 0)) if is_on else []
        return []

    def _mulligan(self, state: State, seat: int) -> Move:
        side = state.sides[seat]
        fresh = fmean(self.weights.points(state.rules_version, card) for card in side.deck)
        kept = [(self._kept(state, seat, card), card) for card in side.hand]
        points, poorest = min(kept, default=(fresh, ""))
        return Mulligan(poorest) if points < fresh else Keep()

    def _kept(self, state: State, seat: int, card: str) -> float:
        side = state.sides[seat]
        kept = kept_worth(state.rules_version, card, side.hand, side.deck + side.put_back)
        return kept + self.weights.cards.get(card, 0)

    def _price(self, state: State, option: Option) -> float:
        points = self.weights.points(state.rules_version, features.card_of(state, option))
        return points + _LEADER_RESERVE * isinstance(option.move, UseLeader)
