"""What a player can ask of the others or do for them, as a running match's menu offers it."""

from typing import Self

from msgspec import Struct

from lobby.boards.regions import Region
from lobby.matches import more_time, pauses, silence
from lobby.matches.models import Pace, Status
from lobby.matches.paces import MINUTE, in_words
from lobby.matches.states import Chair, MatchState

_PAUSE_MINUTES = (5, 15, 30, pauses.LONGEST_MINUTES)


class Overdue(Struct, frozen=True):
    names: tuple[str, ...]
    is_last_player: bool
    """The viewer would win by ending the match."""
    can_end: bool


class MatchOptions(Region, frozen=True, kw_only=True):
    is_alone: bool = False
    is_arranged: bool = False
    can_pause: bool = False
    gift: str = ""
    recipients: tuple[tuple[int | None, str], ...] = ()
    """The number and name of each seat that can be given more time."""
    explains_silence: bool = False
    overdue: Overdue | None = None
    can_hand_over: bool = False
    can_call_off: bool = False
    csrf_token: str = ""
    macro = "tables/match_options.jinja#match_options"

    @classmethod
    def of(cls, match_state: MatchState, chair: Chair | None, csrf_token: str) -> Self:
        """`chair` is None for all but those who are in the game."""
        if chair is None:
            return cls("match_options")
        others = [it for it in match_state.chairs if it.has_person and it.id != chair.id]
        is_theirs = not match_state.is_arranged
        is_ruled_on = match_state.status == Status.PAUSED and not match_state.pause_ends_at
        is_live, most = match_state.pace == Pace.LIVE, more_time.most_gifts(match_state)
        on_a_clock = [it for it in others if is_live or it.deadline or it.time_left]
        return cls(
            "match_options",
            is_alone=not others,
            is_arranged=match_state.is_arranged,
            can_pause=is_theirs and is_live and chair.has_person and not is_ruled_on,
            gift=in_words(more_time.seconds_of_a_gift(match_state)),
            recipients=tuple(
                (it.number, it.shown_name) for it in on_a_clock if it.times_given_more < most
            ),
            explains_silence=match_state.pace == Pace.UNTIMED and bool(others),
            overdue=overdue_for(match_state, chair),
            can_hand_over=is_theirs and not match_state.is_rated,
            can_call_off=is_theirs and (match_state.has_failed or not is_ruled_on),
            csrf_token=csrf_token,
        )

    @property
    def pauses(self) -> list[tuple[int, str]]:
        return [(minutes, in_words(minutes * MINUTE)) for minutes in _PAUSE_MINUTES]

    @property
    def silence_days(self) -> dict[str, int]:
        return {"warning": silence.WARNING_AFTER.days, "grace": silence.GRACE.days}


def overdue_for(match_state: MatchState, chair: Chair) -> Overdue | None:
    names = tuple(it.shown_name for it in match_state.chairs if it.is_overdue)
    if not names or chair.is_overdue or not chair.has_person:
        return None
    is_last = sum(it.is_in_game for it in match_state.chairs) == len(names) + 1
    return Overdue(names, is_last, is_last or not match_state.is_arranged)
