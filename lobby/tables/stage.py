"""Works out what the table's partials lay out, for one viewer of one frame."""

import logging
from datetime import timedelta

from django.utils import timezone
from django.utils.functional import cached_property
from msgspec import Struct

from games.core.words import listed, ordinal
from lobby.boards import drawing
from lobby.boards.presenter import Presenter
from lobby.boards.registry import presenter_of
from lobby.boards.sight import Sight, sight_of
from lobby.matches import outcomes
from lobby.matches.deal import Ticket
from lobby.matches.frames import Chair, Frame
from lobby.matches.models import LEAVING, Ending, Outcome, Pace, Reason, Status
from lobby.matches.paces import Timing
from lobby.tables import pace_choices
from lobby.tables.forms import BOT_LEVELS
from lobby.tables.rulebook import house_rules

logger = logging.getLogger(__name__)


class Standing(Struct, frozen=True):
    chair: Chair
    place: int
    score: int | None

    @property
    def remark(self) -> str:
        """The score, or why the seat's score does not count."""
        if self.chair.reason in LEAVING:
            return Reason(self.chair.reason).label
        return "" if self.score is None else str(self.score)


class Stage(Struct, frozen=True, dict=True):
    frame: Frame
    chair: Chair | None
    """The viewer's. All spectators have None, and so share one rendering."""
    csrf_token: str = ""

    bot_levels = BOT_LEVELS

    @property
    def presenter(self) -> Presenter:
        return presenter_of(self.frame.game)

    @cached_property
    def sight(self) -> Sight | None:
        """None before the start, and when the engine cannot load the match."""
        if not self.frame.has_started:
            return None
        try:
            return sight_of(self.frame, self.chair)
        except Exception:
            logger.exception("Match %s cannot be loaded", self.frame.id)
            return None

    @property
    def board(self) -> str:
        return drawing.board(self.sight, self.csrf_token) if self.sight else ""

    @property
    def is_host(self) -> bool:
        return self.chair is not None and self.chair.player_id == self.frame.host_id

    @cached_property
    def is_in_game(self) -> bool:
        is_running = self.frame.has_started and not self.frame.is_over
        return is_running and self.chair is not None and not self.chair.has_left

    @property
    def is_own_turn(self) -> bool:
        return bool(self.chair and self.chair.on_turn and self.sight and self.sight.legal_moves)

    @property
    def is_waiting(self) -> bool:
        """Whether only somebody else can change the page."""
        return not self.frame.is_over and not (self.sight and self.sight.legal_moves)

    @property
    def free_seats(self) -> int:
        return self.frame.size - len(self.frame.chairs)

    @property
    def can_start_early(self) -> bool:
        return self.is_host and len(self.frame.chairs) in self.frame.rules.players

    @cached_property
    def sentence(self) -> str:
        frame = self.frame
        if frame.is_over:
            return self.headline
        if frame.status == Status.OPEN:
            return f"Waiting for {self.free_seats} more player{'s' * (self.free_seats > 1)}."
        if self.sight is None or frame.has_failed:
            return "The game failed on our side. The match is kept for the staff to look at."
        if frame.status == Status.PAUSED:
            return "The staff have paused this match. The clocks are stopped."
        if frame.is_on_hold:
            return "The match waits until one of its players is back."
        if self.chair and self.chair.timed_out:
            return "Your time ran out, so a bot is finishing this turn."
        return drawing.sentence(self.sight)

    @cached_property
    def ticking(self) -> Chair | None:
        """Whose clock stands beside the sentence: the viewer's, or else the most pressing."""
        if self.chair and self.chair.deadline:
            return self.chair
        running = {chair.deadline: chair for chair in self.frame.chairs if chair.deadline}
        return running[min(running)] if running else None

    @property
    def time_left(self) -> str:
        """For a page with no script to count down."""
        ticking = self.ticking
        # Only a whole page has a token, and only a whole page can be without scripts.
        if self.csrf_token and ticking and ticking.deadline:
            left = max(ticking.deadline - timezone.now(), timedelta())
            hours, minutes = divmod(left.seconds // 60, 60)
            if left.days:
                return f"{left.days}d {hours}h"
            return f"{hours}h {minutes}m" if hours else f"{minutes}:{left.seconds % 60:02}"
        return ""

    def remark(self, chair: Chair) -> str:
        """What stands beside a name in the list of players."""
        if chair.has_left:
            return "Left"
        if chair.bot_level:
            return f"{chair.bot_level.capitalize()} bot"
        if chair.stand_in or chair.timed_out:
            return "A bot stands in"
        if chair.away_until and chair.away_until > timezone.now() and not self.frame.is_over:
            return f"On holiday until {chair.away_until.day} {chair.away_until:%b}"
        return "Bot account" if chair.is_bot_account else "On turn" if chair.on_turn else ""

    @property
    def headline(self) -> str:
        frame, chair = self.frame, self.chair
        if frame.ending == Ending.VOIDED:
            return "The match was voided."
        if not frame.has_outcomes:
            return "The match was called off."
        if any(other.outcome == Outcome.DRAWN for other in frame.chairs):
            return "It's a draw."
        winners = [other.name for other in frame.chairs if other.outcome == Outcome.WON]
        if not winners:
            return "You lost." if chair else "Every player left, so nobody won."
        if chair and chair.outcome == Outcome.WON:
            return "You won!" if len(winners) == 1 else "You share the win!"
        won = f"{listed(winners)} won."
        if chair and chair.place and frame.size > 2 and chair.reason not in LEAVING:
            return f"{won} You came {ordinal(chair.place)}."
        return won

    @property
    def explanation(self) -> str:
        """What stands under the headline."""
        frame, chair = self.frame, self.chair
        if frame.ending == Ending.DECLARED:
            return outcomes.explanation(Reason.DECLARED)
        if not frame.has_outcomes:
            return "Nobody won or lost."
        why = outcomes.explanation(chair.reason) if chair else ""
        return f"{why} No player stayed to the end." if why and not frame.result else why

    @property
    def score_label(self) -> str:
        return self.frame.rules.final_scores(self.sight.view)[0] if self.sight else "Score"

    @property
    def standings(self) -> list[Standing]:
        scores = self.frame.rules.final_scores(self.sight.view)[1] if self.sight else None
        standings = [
            Standing(chair, chair.place, scores[seat] if scores and not chair.has_left else None)
            for seat, chair in enumerate(self.frame.chairs)
            if chair.place
        ]
        return sorted(standings, key=lambda standing: standing.place)

    @property
    def timing(self) -> Timing:
        return Timing(Pace(self.frame.pace), self.frame.turn_seconds)

    @property
    def proposed_timing(self) -> Timing | None:
        frame = self.frame
        return (
            Timing(Pace(frame.proposed_pace), frame.proposed_seconds)
            if frame.proposed_pace
            else None
        )

    @property
    def proposed_value(self) -> str:
        return pace_choices.value_of(self.proposed_timing) if self.proposed_timing else ""

    @property
    def terms(self) -> list[str]:
        frame = self.frame
        return [
            str(self.timing),
            *(["A timeout loses"] if frame.timeout_forfeits and frame.pace != Pace.UNTIMED else []),
            "Rated" if frame.is_rated else "Friendly",
            *house_rules(frame.rules, frame.options, frame.size),
        ]

    @cached_property
    def rematch_ticket(self) -> Ticket:
        return Ticket.new()
