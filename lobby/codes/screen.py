"""The regions of the big screen: a spectator's, with nothing to press."""

from django.urls import reverse
from django.utils.functional import cached_property

from lobby.boards.regions import Region, Regions, by_id
from lobby.boards.sight import Avatar
from lobby.matches.states import MatchState
from lobby.tables import endings
from lobby.tables.page import TablePage
from lobby.tables.regions import Ending, Prompt, Stage
from lobby.tables.waiting_room import kept_seats


class ScreenSeats(Region, frozen=True):
    seated: tuple[tuple[Avatar, bool], ...]
    """Each with whether it is on turn."""
    kept: tuple[str, ...]
    free: int
    macro = "codes/screen.jinja#seats"


class ScreenEnding(Region, frozen=True):
    result: Ending
    next_screen: str
    macro = "codes/screen.jinja#ending"


class ScreenPage(TablePage):
    """It takes no viewer, so it cannot show a hand."""

    def __init__(self, match_state: MatchState) -> None:
        super().__init__(match_state, None)

    @cached_property
    def regions(self) -> Regions:
        match_state = self.match_state
        parts: list[Region] = [Prompt("prompt-bar", self._sentence(), self._clock())]
        board = self._board() if match_state.has_started else []
        parts += board[:1]
        if match_state.is_over:
            parts.append(self._screen_ending())
        stage = Stage(
            "stage",
            revision=match_state.revision,
            version=self.version,
            status=match_state.status,
            is_seated=False,
            is_in_game=False,
            is_own_turn=False,
            has_won=False,
            parts=tuple(part.id for part in parts),
        )
        return by_id([stage, *parts, *board[1:], self._screen_seats()])

    def _screen_seats(self) -> ScreenSeats:
        match_state = self.match_state
        seated = tuple((Avatar.of(chair), chair.on_turn) for chair in match_state.chairs)
        kept = kept_seats(match_state, None)
        free = 0 if match_state.is_over else match_state.size - len(seated) - len(kept)
        return ScreenSeats("screen_seats", seated, kept, free)

    def _screen_ending(self) -> ScreenEnding:
        match_state = self.match_state
        ending = endings.ending(match_state, None, self.sight, "")
        # If a rematch falls through, the next one is asked for at the table before it.
        next_id = match_state.rematch_id if match_state.has_started else match_state.rematch_of
        next_screen = reverse("screen", args=[next_id]) if next_id else ""
        return ScreenEnding("ending", ending, next_screen)
