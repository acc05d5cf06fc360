"""All that one viewer may know of a game, and so all that a presenter is given."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.functional import cached_property
from msgspec import Struct

from games.core.events import Event, Names
from games.core.game import Game, View
from lobby.boards.registry import presenter_of
from lobby.matches.frames import Chair, Frame
from lobby.matches.log import Entry


class Step(Struct, frozen=True):
    """A move, as this viewer saw it."""

    number: int
    seat: int
    made_by: str
    events: list[Event]


def step_of(game: Game[Any, Any], entry: Entry, viewer: int | None) -> Step:
    events = game.load_events(entry.events)
    return Step(entry.number, entry.seat, entry.made_by, game.seen_by(events, viewer))


class Sight(Struct, frozen=True, kw_only=True, dict=True):
    game: Game[Any, Any]
    seat: int | None
    """The viewer's, or None for a spectator."""
    view: View
    legal_moves: Sequence[str]
    """Empty whenever the viewer cannot move: off turn, while paused, and in a replay."""
    must_act: Sequence[int]
    chairs: Sequence[Chair]
    """By seat."""
    version: int
    entries: Sequence[Entry]
    """Unfiltered. Read `steps` instead."""

    @cached_property
    def names(self) -> Names:
        places = presenter_of(self.game.name).place_names(self.view)
        return Names([chair.name for chair in self.chairs], self.seat, places)

    @cached_property
    def steps(self) -> list[Step]:
        """The last few dozen moves, or more to reach back to each player's own. Oldest first."""
        return [step_of(self.game, entry, self.seat) for entry in self.entries]

    def steps_backwards(self) -> Iterator[Step]:
        """The same from the latest, for a board that needs only a few of them read."""
        return (step_of(self.game, entry, self.seat) for entry in reversed(self.entries))

    @cached_property
    def unseen_steps(self) -> list[Step]:
        """What a board marks: the moves since the viewer's own last one, or else the last."""
        own = self.version if self.seat is None else self.chairs[self.seat].last_move
        entries = [entry for entry in self.entries if entry.number > own] or self.entries[-1:]
        return [step_of(self.game, entry, self.seat) for entry in entries]

    @property
    def others(self) -> list[int]:
        """The other seats, in turn order from the viewer's. A spectator has all as others."""
        count = len(self.chairs)
        if self.seat is None:
            return list(range(count))
        return [(self.seat + offset) % count for offset in range(1, count)]


def sight_of(frame: Frame, chair: Chair | None) -> Sight:
    seat = chair.number if chair else None
    return Sight(
        game=frame.rules,
        seat=seat,
        view=frame.table.view(seat),
        legal_moves=frame.legal_moves(chair),
        must_act=[] if frame.is_over else frame.table.must_act(),
        chairs=frame.chairs,
        version=frame.version,
        entries=frame.recent,
    )
