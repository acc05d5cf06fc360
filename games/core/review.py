"""Reviews a finished game, each move from what its player could see.

Every decision is screened with a quick search, and the worst of each seat get a full one. The
work is done in steps. Each piece has a seed of its own, so it does not matter where they are cut.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from statistics import NormalDist

import msgspec

from games.core.advice import Adviser, Comparison, Pair
from games.core.analysis import never
from games.core.chance import Chance
from games.core.records import Record
from games.core.search import shares_of_the_win
from games.core.table import FORFEIT, Table

# An effort of 1 is what the expert spends on a move.
CHART_EFFORT = 50
"""For the whole chart."""
SCREENING_EFFORT = 90
"""For all decisions together, each of which takes up to three quick searches."""
MOST_CHART_EFFORT = 0.5
MOST_SCREENING_EFFORT = 0.25
CONFIRMING_EFFORT = 1.5
FEWEST_QUICK_STATES = 4
FEWEST_CONFIRMING_STATES = 30
STATES_IN_A_PIECE = 3
"""Where playouts are slow, all at once would hold up other work for many seconds."""

MOST_ESTIMATES = 600
"""One for each seat at each point of the chart."""
MOST_SUSPECTS = 20
"""Shared among the seats, so that one who plays badly does not use up the others' turns."""
FALSE_ALARMS = 0.02
"""The share of reviews in which noise alone may pass for a mistake, somewhere."""
LEAST_MISTAKE = 0.02
"""A smaller gain may be a quirk of the evaluation, however often it is measured."""


class Trial(msgspec.Struct, array_like=True):
    """The move that a full search chose, as far as it has been measured against the one made."""

    move: str
    pairs: list[Pair] = []


class Doubt(msgspec.Struct, array_like=True):
    """A move for which the search would have made another."""

    number: int
    """How many moves had been made before it."""
    seat: int
    suspicion: float
    """A first measure of its cost, which only decides whether it gets a full search."""
    comparison: Comparison | None
    """The search's move against it. None if a full search chose the move that was made."""
    is_confirmed: bool = False
    trial: Trial | None = None

    @property
    def cost(self) -> float:
        return self.comparison.gain if self.comparison else 0


class Review(msgspec.Struct):
    """It is plain data, and can be stored between steps."""

    players: int
    moves: int
    decisions: int
    """The moves for which there was a choice."""
    effort: float = 1.0
    screened: int = 0
    """How many positions, from the opening to the end."""
    chances: dict[int, list[float]] = {}
    """After so many moves, each seat's chance of winning as far as that seat could tell."""
    doubts: list[Doubt] = []
    forfeits: dict[int, int] = {}
    """The seat that gave up after so many moves."""

    @property
    def suspects(self) -> list[Doubt]:
        worst = sorted(self.doubts, key=lambda doubt: -doubt.suspicion)
        worst = [doubt for doubt in worst if doubt.suspicion >= LEAST_MISTAKE]
        each = MOST_SUSPECTS // self.players
        by_seat = ([it for it in worst if it.seat == seat] for seat in range(self.players))
        return sorted((it for own in by_seat for it in own[:each]), key=lambda it: it.number)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.screened <= self.moves:
            return 0.75 * self.screened / (self.moves + 1)
        left = sum(not doubt.is_confirmed for doubt in self.suspects)
        return 1 - 0.25 * left / max(len(self.suspects), 1)

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def mistakes(self) -> list[tuple[Doubt, Comparison]]:
        """The costliest first. The more moves were tested, the further from noise each must be."""
        normal = NormalDist().inv_cdf(1 - FALSE_ALARMS / max(self.decisions, 1))
        # Towards Student's t, as the error is itself an estimate.
        errors = normal + (normal**3 + normal) / (4 * (FEWEST_CONFIRMING_STATES - 1))
        return [
            (doubt, doubt.comparison)
            for doubt in sorted(self.doubts, key=lambda doubt: -doubt.cost)
            if doubt.is_confirmed
            and doubt.comparison
            and doubt.comparison.is_clear(errors, LEAST_MISTAKE)
        ]

    def chances_at(self, number: int) -> list[float]:
        """At the last point of the chart that is not later."""
        return self.chances[max(it for it in self.chances if it <= number)]


def begin(record: Record, effort: float = 1.0) -> Review:
    decisions = sum(_decision(record, table) is not None for table in _positions(record))
    return Review(record.players, len(record.moves), decisions, effort)


def advance(record: Record, review: Review, is_time_up: Callable[[], bool] = never) -> None:
    """Work on it until it is done or the time is up. At least one piece of the work is done."""
    for piece in _work_left(record, review):
        piece()
        if is_time_up():
            return


def review_of(record: Record, effort: float = 1.0) -> Review:
    review = begin(record, effort)
    advance(record, review)
    return review


def _work_left(record: Record, review: Review) -> Iterator[Callable[[], None]]:
    if review.screened <= review.moves:
        for table in _positions(record):
            if table.version == review.screened:
                yield partial(_screen, record, review, table)
    unconfirmed = {it.number: it for it in review.suspects if not it.is_confirmed}
    for table in _positions(record):
        while (doubt := unconfirmed.get(table.version)) and not doubt.is_confirmed:
            yield partial(_confirm, record, review, table, doubt)


def _positions(record: Record) -> Iterator[Table]:
    """One table, at the opening and after each move."""
    table = record.opening_table()
    yield table
    for _played in record.play_on(table):
        yield table


def _decision(record: Record, table: Table) -> tuple[int, str, list[str]] | None:
    """The seat that moved next, its move, and the legal ones."""
    if table.version == len(record.moves) or (made := record.moves[table.version]).move == FORFEIT:
        return None
    legal_moves = _moves_to_judge(table, made.seat)
    has_choice = any(move != made.move for move in legal_moves)
    is_judged = has_choice and not table.game.asks_others(made.move)
    return (made.seat, made.move, legal_moves) if is_judged else None


def _moves_to_judge(table: Table, seat: int) -> list[str]:
    """Deals are judged, but not offers: one left unmade would be charged anew at every move."""
    return [move for move in table.legal_moves(seat) if not table.game.asks_others(move)]


def _screen(record: Record, review: Review, table: Table) -> None:
    number = table.version
    if number < review.moves and record.moves[number].move == FORFEIT:
        review.forfeits[number] = record.moves[number].seat
    estimates = (review.moves + 1) * review.players
    stride = ceil(estimates / MOST_ESTIMATES)
    if number % stride == 0 or number == review.moves or number in review.forfeits:
        effort = min(CHART_EFFORT * stride / estimates, MOST_CHART_EFFORT)
        review.chances[number] = chances(table, effort * review.effort)
    if decision := _decision(record, table):
        seat, move, legal_moves = decision
        effort = min(SCREENING_EFFORT / review.decisions / 2, MOST_SCREENING_EFFORT)
        adviser = _adviser(table, seat, "screen", effort * review.effort)
        adviser.look_less_far()
        if (best := adviser.best(legal_moves)) != move:
            # If the measure that picks suspects were also summed, the rest would sum too low.
            first, second = (adviser.compare(best, move, FEWEST_QUICK_STATES) for _ in range(2))
            review.doubts.append(Doubt(number, seat, first.gain, second))
    review.screened += 1


def _confirm(record: Record, review: Review, table: Table, doubt: Doubt) -> None:
    """One piece of a full search: choosing a move, or measuring it in some more states."""
    seat, move, trial = doubt.seat, record.moves[doubt.number].move, doubt.trial
    if trial is None:
        best = _adviser(table, seat, "best", review.effort).best(_moves_to_judge(table, seat))
        if best == move:
            doubt.comparison, doubt.is_confirmed = None, True
        else:
            doubt.trial = Trial(best)
        return
    effort = 0 if trial.pairs else CONFIRMING_EFFORT * review.effort
    measurer = _adviser(table, seat, f"confirm {len(trial.pairs)}", effort)
    trial.pairs += measurer.pairs(trial.move, move, STATES_IN_A_PIECE)
    if len(trial.pairs) >= FEWEST_CONFIRMING_STATES:
        doubt.comparison = Comparison.of(trial.move, move, trial.pairs)
        doubt.trial, doubt.is_confirmed = None, True


def chances(table: Table, effort: float) -> list[float]:
    """Each seat's own estimate. They know different things, so these need not add up to 1."""
    if table.state.over:
        return shares_of_the_win(table.game, table.state)
    estimates = [0.0] * table.players
    for seat in table.state.remaining:
        adviser = _adviser(table, seat, "chances", effort)
        adviser.look_less_far()
        estimates[seat] = round(adviser.own_chance(FEWEST_QUICK_STATES), 3)
    return estimates


def _adviser(table: Table, seat: int, purpose: str, effort: float) -> Adviser:
    chance = Chance.from_seed(f"{table.version} {seat}", purpose)
    return Adviser(table.game, table.typed_view(seat), table.history(seat), chance, effort)
