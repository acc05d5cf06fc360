"""Puts a stored review into the reader's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.core.advice import Comparison
from games.core.review import Doubt, Review
from games.core.review_sums import sums_of
from lobby.boards.statistics import Statistics, statistics_of
from lobby.matches import log
from lobby.matches.models import MadeBy
from lobby.matches.states import Chair
from lobby.replays.advice import Advice, advice_of
from lobby.replays.chart import Chart, chart_of_chances
from lobby.replays.percent import percent, signed
from lobby.replays.sources import Source

MISTAKES_SHOWN = 3
"""For each seat."""
STRIPS = 60
"""The chart is cut into links to the replay."""


@dataclass(frozen=True)
class Mistake:
    source: Source
    doubt: Doubt
    comparison: Comparison

    @property
    def number(self) -> int:
        """How many moves had been made before it."""
        return self.doubt.number

    @property
    def chair(self) -> Chair:
        return self.source.chairs[self.doubt.seat]

    @property
    def cost(self) -> str:
        """From the two chances as they are shown."""
        comparison = self.comparison
        return signed(round(100 * comparison.other_chance) - round(100 * comparison.chance))

    @property
    def was_made_for_them(self) -> bool:
        return self.source.timeline.record.moves[self.number].by not in (MadeBy.PLAYER, MadeBy.BOT)

    @cached_property
    def advice(self) -> Advice:
        table = self.source.timeline.table_at(self.number)
        return advice_of(table, self.doubt.seat, self.comparison, is_clear=True)

    @property
    def link(self) -> str:
        return f"{self.source.url}?move={self.number}&view={self.doubt.seat}&review=on&show=better"


@dataclass(frozen=True)
class Row:
    """One seat's sums, in the order in which they add up."""

    chair: Chair
    start: str
    own_play: str
    own_play_error: int
    others_play: str
    luck: str
    end: str


@dataclass(frozen=True)
class Report:
    source: Source
    review: Review

    @cached_property
    def chairs(self) -> Sequence[Chair]:
        """The reader's first."""
        return sorted(self.source.chairs, key=lambda chair: chair.number != self.source.own_seat)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """Those that are shown, in the order of play."""
        worst = [Mistake(self.source, *it) for it in self.review.mistakes]
        by_seat = ([it for it in worst if it.chair == chair] for chair in self.chairs)
        shown = (it for own in by_seat for it in own[:MISTAKES_SHOWN])
        return sorted(shown, key=lambda mistake: mistake.number)

    def mistakes_of(self, chair: Chair) -> list[Mistake]:
        own = (mistake for mistake in self.mistakes if mistake.chair == chair)
        return sorted(own, key=lambda mistake: -mistake.comparison.gain)

    def chart(self, at: int = 0) -> Chart:
        marks = [(it.number, it.doubt.seat) for it in self.mistakes]
        return chart_of_chances(self.review, marks, at)

    @property
    def strips(self) -> list[tuple[float, str]]:
        """Where each begins, in percent of the width, and its link."""
        moves = self.review.moves
        return [
            (round(100 * strip / STRIPS, 1), self.link(round((strip + 0.5) * moves / STRIPS)))
            for strip in range(STRIPS)
        ]

    def link(self, number: int) -> str:
        return f"{self.source.url}?move={number}&review=on"

    @property
    def rows(self) -> list[Row]:
        return [
            Row(
                chair,
                percent(it.start / 100),
                signed(it.own_play),
                it.own_play_error,
                signed(it.others_play),
                signed(it.luck),
                percent(it.end / 100),
            )
            for chair, it in zip(self.source.chairs, sums_of(self.review), strict=True)
        ]

    @property
    def statistics(self) -> Sequence[Statistics]:
        game, timeline = self.source.game, self.source.timeline
        logged = log.standing_moves(self.source.match_id).values_list("events", flat=True)
        events = (event for stored in logged for event in game.load_events(stored))
        return statistics_of(game, timeline.table_at(timeline.length).typed_view(None), events)
