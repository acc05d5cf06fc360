"""Works out the regions of a table's page, for one viewer at one revision."""

import logging
from collections.abc import Iterator, Sequence
from datetime import timedelta
from math import ceil

from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from games.core.i18n import _, ngettext, pgettext
from games.core.words import listed, ordinal
from lobby.accounts import names
from lobby.boards import drawing
from lobby.boards.log_lines import Line, lines_of
from lobby.boards.regions import Region, Regions, by_id
from lobby.boards.registry import presenter_of
from lobby.boards.sight import Avatar, Sight, step_of
from lobby.matches import consent, undo
from lobby.matches.log import Entry
from lobby.matches.models import Pace, StandIn, Status
from lobby.matches.nights import Night
from lobby.matches.paces import Timing
from lobby.matches.proposals import Proposal
from lobby.matches.states import Chair, MatchState
from lobby.tables import endings, pace_choices
from lobby.tables.match_options import MatchOptions, overdue_for
from lobby.tables.regions import (
    Clock,
    CommandBar,
    ListedSeat,
    MoveForm,
    NewsFlash,
    OpenRequest,
    PauseNotice,
    Prompt,
    SeatList,
    SeatStatus,
    SilenceNotice,
    Stage,
    StandInNotice,
    UndoButton,
    Watching,
)
from lobby.tables.terms import Terms
from lobby.tables.waiting_room import waiting_room

logger = logging.getLogger(__name__)

NEWS_LASTS = timedelta(seconds=8)


class TablePage:
    """It can reach every hidden card, so templates get its regions and never the page itself."""

    def __init__(
        self,
        match_state: MatchState,
        chair: Chair | None,
        csrf_token: str = "",
        *,
        viewer_id: int | None = None,
    ) -> None:
        """Only a page that is loaded whole has a token. Elsewhere a script adds it to forms."""
        self.match_state, self.chair, self.csrf_token = match_state, chair, csrf_token
        self.viewer_id = chair.player_id if chair else viewer_id  # A host may have no seat.
        self.presenter = presenter_of(match_state.game)
        self.version = match_state.version if match_state.has_started else -1
        self.timing = Timing(Pace(match_state.pace), match_state.turn_seconds)
        self.terms = Terms.of(match_state, is_rated=match_state.is_rated)
        self.sight = self._sight() if match_state.has_started else None
        self.may_move = bool(self.sight and self.sight.legal_moves)
        self.is_own_turn = bool(chair and chair.on_turn) and self.may_move
        is_running = match_state.has_started and not match_state.is_over
        self.is_in_game = is_running and chair is not None and chair.is_in_game

    @cached_property
    def regions(self) -> Regions:
        match_state, chair = self.match_state, self.chair
        prompt = Prompt("prompt-bar", self._sentence(), self._clock())
        if match_state.has_started:
            board, *in_board = [*self._board(), *self._undo_button()]
            moves = MoveForm("moves", self._form_fields)
            parts = [prompt, *self._notice(), moves, board, self._footer(), *self._news()]
        else:
            room = waiting_room(match_state, self.viewer_id, self.csrf_token)
            parts, in_board = [prompt, room], []
        stage = Stage(
            "stage",
            revision=match_state.revision,
            version=self.version,
            status=match_state.status,
            is_seated=chair is not None,
            is_in_game=self.is_in_game,
            is_own_turn=self.is_own_turn or bool(chair and chair.is_called),
            has_won=chair is not None and chair.place == 1,
            parts=tuple(part.id for part in parts),
        )
        picker = pace_choices.PacePicker("pace_picker", match_state.game, self.terms)
        options = MatchOptions.of(match_state, chair if self.is_in_game else None, self.csrf_token)
        return by_id([stage, *parts, *in_board, *self._seats(), picker, options])

    def scenery(self) -> SafeString:
        return drawing.scenery(self.match_state.table) if self.sight else SafeString()

    def log_lines(self, entries: Sequence[Entry]) -> list[Line]:
        if (sight := self.sight) is None:
            return []
        return lines_of((step_of(sight.game, it, sight.seat) for it in entries), sight.names)

    def _sight(self) -> Sight | None:
        try:
            return drawing.sight_at_match(self.match_state, self.chair, self.csrf_token)
        except Exception:
            logger.exception("Match %s cannot be loaded", self.match_state.id)
            return None

    def _board(self) -> list[Region]:
        return drawing.board_regions(self.sight) if self.sight else [drawing.Board("board", "")]

    @property
    def _form_fields(self) -> str:
        return self.sight.form_fields if self.sight else ""

    @property
    def _kept_for(self) -> tuple[str, ...]:
        return tuple(sorted(map(names.shown, self.match_state.kept_for.values())))

    def _sentence(self) -> str:
        match_state = self.match_state
        if match_state.is_over:
            return endings.headline(match_state, self.chair)
        if match_state.status == Status.OPEN:
            return self._whom_it_waits_for()
        if self.sight is None or match_state.has_failed:
            return _("The game failed on our side. The match is kept for the staff to look at.")
        if match_state.pause_ends_at:
            return _("The players are taking a break. Play goes on in:")
        if match_state.status == Status.PAUSED:
            return _("The staff have paused this match. The clocks are stopped.")
        if match_state.is_on_hold:
            return _("The match waits until one of its players is back.")
        if self.chair and self.chair.timed_out:
            return _("Your time ran out, so a bot is finishing this turn.")
        return drawing.sentence(self.sight)

    def _whom_it_waits_for(self) -> str:
        match_state = self.match_state
        if self.chair and self.chair.is_called:
            return _("The table is full. Are you there?")
        if called := [chair.shown_name for chair in match_state.chairs if chair.is_called]:
            return ngettext(
                "Calling {names} to the table.",
                "Calling {names} to the table.",
                len(called),
                names=listed(called),
            )
        if match_state.needs_everyone and match_state.kept_for:
            return _("Waiting for {names}.", names=listed(self._kept_for))
        free = match_state.size - len(match_state.chairs)
        if not free:
            return _("The table is full, and waits for its host to start.")
        return ngettext(
            "Waiting for {count} more player.", "Waiting for {count} more players.", free
        )

    def _clock(self) -> Clock | None:
        """The viewer's, or else the most pressing."""
        if ends_at := self.match_state.call_ends_at or self.match_state.pause_ends_at:
            time_left = _in_short(max(ends_at - timezone.now(), timedelta()))
            is_call = self.match_state.call_ends_at is not None
            label = _("Time left for the call") if is_call else _("Time left in the pause")
            return Clock(label, ends_at, 0, time_left if self.csrf_token else "", ())
        running = {it.deadline: it for it in self.match_state.chairs if it.deadline}
        if not running:
            return None
        own = self.chair.deadline if self.chair else None
        deadline = own or min(running)
        chair = self.chair if self.chair and own else running[deadline]
        reserve = round(chair.reserve.total_seconds()) if chair.reserve else 0
        night, now = Night.parse(chair.night), timezone.now()
        time_left = _in_short(night.time_left(now, deadline)) if self.csrf_token else ""
        label = _("Time left for {name}", name=chair.shown_name)
        return Clock(label, deadline, reserve, time_left, tuple(night.between(now, deadline)))

    def _notice(self) -> Iterator[Region]:
        match_state, chair = self.match_state, self.chair
        if chair is None or chair.has_left or match_state.is_over:
            return
        if chair.stand_in:
            is_absent = chair.stand_in == StandIn.ABSENT
            yield StandInNotice(
                "take-back" if is_absent else "stood-down",
                is_absent,
                match_state.pace == Pace.UNTIMED,
                self.csrf_token,
            )
        if chair.is_knocked_out:
            return
        if match_state.proposal:
            yield self._request(match_state.proposal, chair)
        elif match_state.pause_ends_at and chair.has_person:
            yield PauseNotice("go-on", self.csrf_token)
        elif chair.is_warned:
            sentence = _("The others have waited for days. Move soon, or you may lose your seat.")
            yield SilenceNotice("silence", sentence, has_options=False)
        elif overdue := overdue_for(match_state, chair):
            sentence = _("You need wait no longer for {names}.", names=listed(overdue.names))
            yield SilenceNotice("silence", sentence, has_options=True)

    def _request(self, proposal: Proposal, chair: Chair) -> OpenRequest:
        seated = [it.shown_name for it in self.match_state.chairs]
        others = [seated[it] for it in proposal.waiting_for if it != chair.number]
        is_own, is_asked = proposal.seat == chair.number, chair.number in proposal.waiting_for
        progress = [] if is_own else [_("{name} asks.", name=seated[proposal.seat])]
        if others and is_asked:
            progress.append(_("Also asked: {names}.", names=listed(others)))
        elif others:
            progress.append(_("Waiting for {names}.", names=listed(others)))
        is_pace = proposal.kind == consent.PACE.name
        return OpenRequest(
            f"request-{proposal.id}",
            proposal_id=proposal.id,
            question=str(proposal.question(seated)),
            terms=self.terms.at(consent.timing_in(proposal)) if is_pace else None,
            progress=" ".join(progress),
            is_asked=is_asked,
            is_own=is_own,
            can_decline=is_asked or chair.number in proposal.agreed,
            csrf_token=self.csrf_token,
        )

    def _news(self) -> Iterator[Region]:
        news = self.match_state.news
        if news and timezone.now() - news.at < NEWS_LASTS:
            sentence = news.sentence([it.shown_name for it in self.match_state.chairs])
            yield NewsFlash(f"news-{news.at.timestamp() * 1000:.0f}", str(sentence))

    def _footer(self) -> Region:
        if self.match_state.is_over:
            return endings.ending(self.match_state, self.chair, self.sight, self.csrf_token)
        if not self.is_in_game:
            return Watching("watching", self._why_watching())
        example, is_practice = (
            str(self.presenter.command_example),
            self.match_state.is_practice_for(self.chair),
        )
        return CommandBar("command-bar", example, is_practice, self._form_fields, self._has_undo)

    def _why_watching(self) -> str:
        if self.chair and self.chair.is_knocked_out and self.sight and self.sight.seat is not None:
            place = ordinal(self.match_state.table.state.knocked_out[self.sight.seat])
            return _("You are out, and come {place}. You can watch and chat.", place=place)
        return ""

    @property
    def _has_undo(self) -> bool:
        return self.is_in_game and undo.is_offered(self.match_state)

    def _undo_button(self) -> Iterator[Region]:
        if self._has_undo:
            can_ask = undo.can_ask(self.match_state, self.chair)
            yield UndoButton("undo", can_ask, self._form_fields)

    def _seats(self) -> Iterator[Region]:
        seats = []
        for index, chair in enumerate(self.match_state.chairs):
            status = SeatStatus(f"status-{index}", self._remark(chair), chair.on_turn)
            is_deleted = chair.name.startswith(names.DELETED)
            is_member = bool(chair.player_id) and not chair.is_guest and not is_deleted
            seats.append(ListedSeat(Avatar.of(chair), is_member, status.id))
            yield status
        yield SeatList("seats", self.match_state.game, tuple(seats), self.terms)

    def _remark(self, chair: Chair) -> str:
        if chair.has_left:
            return pgettext("seat status", "Left")
        if chair.is_knocked_out and not self.match_state.is_over:
            return pgettext("knocked out", "Out")
        if chair.bot_level:
            return chair.bot_kind
        if chair.stand_in or chair.timed_out:
            return _("A bot stands in")
        if chair.away_until and chair.away_until > timezone.now() and not self.match_state.is_over:
            # No date, as readers in different time zones share this region.
            days = ceil((chair.away_until - timezone.now()) / timedelta(days=1))
            return ngettext(
                "On holiday for {count} more day", "On holiday for {count} more days", days
            )
        if chair.is_bot_account:
            return _("Bot account")
        return _("On turn") if chair.on_turn else ""


def _in_short(left: timedelta) -> str:
    hours, minutes = divmod(left.seconds // 60, 60)
    if left.days:
        return _("{days}d {hours}h", days=left.days, hours=hours)
    if hours:
        return _("{hours}h {minutes}m", hours=hours, minutes=minutes)
    return f"{minutes}:{left.seconds % 60:02}"
