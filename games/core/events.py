"""What a move brought about. Events are data, put into words only when they are shown."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec


@dataclass(frozen=True, slots=True)
class Names:
    """What one reader calls each seat. Sentences are in the past tense, where "you" and a name
    take the same verb."""

    seats: Sequence[str]
    reader: int | None = None

    def subject(self, seat: int) -> str:
        """To open a sentence: "You" or "Ada"."""
        return "You" if seat == self.reader else self.seats[seat]

    def object(self, seat: int) -> str:
        """Within a sentence: "you" or "Ada"."""
        return "you" if seat == self.reader else self.seats[seat]

    def possessive(self, seat: int) -> str:
        """Within a sentence: "your" or "Ada's"."""
        return "your" if seat == self.reader else f"{self.seats[seat]}'s"


class Event(msgspec.Struct, frozen=True, tag_field="kind", omit_defaults=True):
    """Each kind sets an explicit `tag`, so that renaming a class does not break stored logs."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """The form that this seat (None: a spectator) may know, if any.

        An event that holds a secret overrides this, and builds its public form anew.
        """
        return self

    def sentence(self, names: Names) -> str:
        """The event in plain words, or "" for one that only a board shows."""
        raise NotImplementedError


class Left(Event, frozen=True, tag="left"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} left the game."


def seen_by(events: Sequence[Event], seat: int | None) -> list[Event]:
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]
