"""What a move brought about. Events are data, put into words only when they are shown."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby
from typing import ClassVar, Self

import msgspec

from games.core.i18n import Text, _, pgettext
from games.core.words import listed


@dataclass(frozen=True, slots=True)
class Names:
    """What one reader calls each seat."""

    seats: Sequence[str]
    reader: int | None = None
    places: Mapping[str, str] = field(default_factory=dict)
    """Words for the board's coordinates, where there are any, such as "on the north coast"."""

    def about(self, seat: int, own: Text, other: Text, /, **blanks: object) -> str:
        """`own` for the seat's player, and else `other`, whose blank `{name}` is the seat's."""
        return (own if seat == self.reader else other).format(name=self.seats[seat], **blanks)

    def label(self, seat: int) -> str:
        """On its own, as in a list of scores: "You" or "Ada"."""
        return pgettext("seat", "You") if seat == self.reader else self.seats[seat]

    def about_all(
        self, seats: Sequence[int], own: Text, other: Text, ours: Text, others: Text, /
    ) -> str:
        """`about` for one seat or more: `ours` if the reader is among several, else `others`.

        The blank `{names}` of those two lists them all.
        """
        if len(seats) == 1:
            return self.about(seats[0], own, other)
        you = pgettext("within a list of subjects", "you")
        rest = (you if seat == self.reader else self.seats[seat] for seat in seats[1:])
        names = listed([self.label(seats[0]), *rest])
        return (ours if self.reader in seats else others).format(names=names)

    # For a game that is in English alone. No other language can be built from these parts.

    def subject(self, seat: int) -> str:
        """To open a sentence: "You" or "Ada"."""
        return "You" if seat == self.reader else self.seats[seat]

    def subjects(self, seats: Sequence[int]) -> str:
        """To open a sentence: "Ada and you"."""
        return listed([self.subject(seats[0]), *map(self.object, seats[1:])])

    def object(self, seat: int) -> str:
        """Within a sentence: "you" or "Ada"."""
        return "you" if seat == self.reader else self.seats[seat]

    def possessive(self, seat: int) -> str:
        """Within a sentence: "your" or "Ada's"."""
        return "your" if seat == self.reader else f"{self.seats[seat]}'s"


class Reveals(IntEnum):
    """What an event shows that was hidden. Of several, the highest speaks for the move.

    The numbers are stored.
    """

    NOTHING = 0
    OWN_CARD = 1
    """Something that the event's own `seat` held. Only that player can undo past it."""
    SECRET = 2
    """Any other hidden thing. Nobody can undo past this, or any of those below."""
    CHANCE = 3
    DRAW = 4
    ROLL = 5


class Event(msgspec.Struct, frozen=True, tag_field="kind", omit_defaults=True):
    """Each kind sets an explicit `tag`, so that renaming a class does not break stored logs."""

    reveals: ClassVar[Reveals] = Reveals.SECRET
    """It can be a property, where it depends on the event's fields."""
    turns_cards_up: ClassVar[bool] = False
    """Whether it rightly shows something hidden that the views do not keep afterwards. The
    conformance suite takes that for a leak in any other event."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """The form that this seat (None: a spectator) may know, if any.

        Nobody sees an event until its class says who may. One that holds a secret overrides
        this, and builds its public form anew. Any other is a `PublicEvent`.
        """
        return None

    def sentence(self, names: Names) -> str:
        """The event in plain words, or "" for one that only a board shows."""
        raise NotImplementedError

    @property
    def cause(self) -> Hashable:
        """Neighbouring events with one cause are told together."""
        return None

    @classmethod
    def together(cls, run: Sequence[Self], names: Names) -> list[str]:
        """The sentences for such neighbours. A game can make them fewer."""
        return [event.sentence(names) for event in run]


class PublicEvent(Event, frozen=True):
    """One that every player and spectator may see whole."""

    def seen_by(self, seat: int | None) -> Self:
        return self


class Left(PublicEvent, frozen=True, tag="left"):
    seat: int

    def sentence(self, names: Names) -> str:
        return names.about(self.seat, _("You left the game."), _("{name} left the game."))


def seen_by(events: Sequence[Event], seat: int | None) -> list[Event]:
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]


def sentences(events: Sequence[Event], names: Names) -> list[str]:
    runs = (list(run) for _, run in groupby(events, lambda event: event.cause))
    return [sentence for run in runs for sentence in run[0].together(run, names) if sentence]
