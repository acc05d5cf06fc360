"""All that one viewer may know of a game, and so all that a presenter is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self

from django.utils.html import format_html
from msgspec import Struct

from games.core.events import Event, Names
from games.core.game import Game, ViewT
from lobby.matches.log import Entry
from lobby.matches.models import MadeBy
from lobby.matches.states import Chair


class Step(Struct, frozen=True):
    """A move, as this viewer saw it."""

    number: int
    seat: int
    made_by: str
    events: list[Event]
    undoes: int | None = None
    """Only in the log: a board is given the moves that stand."""


def step_of(game: Game[Any, Any], entry: Entry, viewer: int | None) -> Step:
    events = game.seen_by(game.load_events(entry.events), viewer)
    made_by = MadeBy.FORCED if entry.by_order and entry.seat == viewer else entry.made_by
    return Step(entry.number, entry.seat, made_by, events, entry.undoes)


class Avatar(Struct, frozen=True):
    """Who is in a seat, without the clock and the turn, which would have a region drawn anew."""

    number: int | None
    name: str
    player_id: int | None = None
    bot_level: str = ""
    stand_in: str = ""

    @classmethod
    def of(cls, chair: Chair) -> Self:
        return cls(chair.number, chair.shown_name, chair.player_id, chair.bot_level, chair.stand_in)


@dataclass(frozen=True, kw_only=True)
class Sight(Generic[ViewT]):
    game: Game[Any, Any, ViewT]
    seat: int | None
    """The viewer's, or None for a spectator."""
    view: ViewT
    legal_moves: Sequence[str]
    """Empty whenever the viewer cannot move: off turn, while paused, and in a replay."""
    retractions: Sequence[str] = ()
    """The moves that would take back the viewer's answer."""
    must_act: Sequence[int]
    chairs: Sequence[Chair]
    """By seat."""
    names: Names
    version: int
    latest: int
    """The number of the last move that stands. It is the version, except just after an undo."""
    steps_after: Callable[[int], list[Step]]
    """Those of `steps` that came after a version."""
    csrf_token: str = ""
    """Only a page that is loaded whole has one, and only such a page can be without scripts."""

    @cached_property
    def steps(self) -> list[Step]:
        """The last few dozen moves, or more to reach back to each player's own. Oldest first."""
        return self.steps_after(0)

    @cached_property
    def unseen_steps(self) -> list[Step]:
        """What a board marks: the moves since the viewer's own last one, or else the last."""
        chair = None if self.seat is None else self.chairs[self.seat]
        own = chair.last_move if chair and not chair.is_knocked_out else self.latest
        return self.steps_after(min(own, self.latest - 1))

    @cached_property
    def avatars(self) -> list[Avatar]:
        return [Avatar.of(chair) for chair in self.chairs]

    @property
    def form_fields(self) -> str:
        """What a form that makes a move needs to work with no script. Updates leave it out."""
        if not self.csrf_token:
            return ""
        return format_html(
            '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
            '<input type="hidden" name="version" value="{}">',
            self.csrf_token,
            self.version,
        )

    @property
    def others(self) -> list[int]:
        """The other seats, in turn order from the viewer's. A spectator has all as others."""
        count = len(self.chairs)
        if self.seat is None:
            return list(range(count))
        return [(self.seat + offset) % count for offset in range(1, count)]
