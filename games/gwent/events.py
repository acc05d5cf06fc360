"""What happens in a match. An event about a unit carries the id that the view gives it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import ClassVar, Self

from games.core.events import Event, Names, PublicEvent
from games.core.words import counted, listed
from games.gwent.cards import RowName
from games.gwent.catalogue import name_of
from games.gwent.state import Unit

MOST_NAMED = 3
"""A sentence about more kinds of unit than this only counts them."""


class RoundBegan(PublicEvent, frozen=True, tag="round_began"):
    round: int
    starter: int

    def sentence(self, names: Names) -> str:
        return f"Round {self.round} began, with {names.object(self.starter)} to play first."


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    count: int
    cards: tuple[str, ...] = ()

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else type(self)(self.seat, self.count)

    def sentence(self, names: Names) -> str:
        what = listed(map(name_of, self.cards)) if self.cards else counted(self.count, "card")
        return f"{names.subject(self.seat)} drew {what}."


class Overdrew(PublicEvent, frozen=True, tag="overdrew"):
    seat: int
    card: str

    def sentence(self, names: Names) -> str:
        whose = names.possessive(self.seat)
        return f"{name_of(self.card)} went to the graveyard, because {whose} hand was full."


class Swapped(Event, frozen=True, tag="swapped"):
    seat: int
    gave: str | None = None
    got: str | None = None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else type(self)(self.seat)

    def sentence(self, names: Names) -> str:
        what = (
            f"{name_of(self.gave)} for {name_of(self.got)}" if self.gave and self.got else "a card"
        )
        return f"{names.subject(self.seat)} swapped {what}."


class MulliganEnded(PublicEvent, frozen=True, tag="mulligan_ended"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} finished the mulligan."


class Scouted(PublicEvent, frozen=True, tag="scouted"):
    seat: int
    count: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} looked at {counted(self.count, 'card')} from the deck."


class UnitPlayed(PublicEvent, frozen=True, tag="unit_played"):
    seat: int
    unit: int
    card: str
    row: RowName
    place: int
    strength: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} played {name_of(self.card)} on the {self.row} row."


class SpellCast(PublicEvent, frozen=True, tag="spell_cast"):
    seat: int
    card: str

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} cast {name_of(self.card)}."


class LeaderUsed(PublicEvent, frozen=True, tag="leader_used"):
    seat: int
    card: str

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} called on {name_of(self.card)}."


class Passed(PublicEvent, frozen=True, tag="passed"):
    seat: int
    forced: bool = False

    def sentence(self, names: Names) -> str:
        why = " had nothing left to play, and" if self.forced else ""
        return f"{names.subject(self.seat)}{why} passed."


class UnitEvent(PublicEvent, frozen=True):
    """Something that a card or the weather did to a unit of `seat`."""

    seat: int
    unit: int
    card: str
    by: str
    """The id of the card or the weather that did it."""
    by_unit: int | None

    verb: ClassVar[str]

    @property
    def detail(self) -> str:
        """What follows the units in the sentence."""
        return ""

    @property
    def cause(self) -> Hashable:
        return self.by, self.by_unit

    def sentence(self, names: Names) -> str:
        return self._told(names, [self])

    @classmethod
    def together(cls, run: Sequence[Self], names: Names) -> list[str]:
        """One sentence for all the units of a side to which the same thing happened."""
        groups: dict[Hashable, list[Self]] = {}
        times: Counter[Hashable] = Counter()
        for event in run:
            deed = event.verb, event.detail, event.seat, event.unit == event.by_unit
            # A unit that is hit twice must not read as two units.
            times[deed, event.unit] += 1
            groups.setdefault((deed, times[deed, event.unit]), []).append(event)
        return [group[0]._told(names, group) for group in groups.values()]

    def _told(self, names: Names, group: Sequence[Self]) -> str:
        whose = names.possessive(self.seat)
        if self.by_unit == self.unit:
            return f"{_opening(whose)} {name_of(self.card)} {self.verb} itself{self.detail}."
        copies = Counter(name_of(event.card) for event in group)
        named = listed(
            f"{name} (×{count})" if count > 1 else name for name, count in copies.items()
        )
        units = f"{len(group)} of {whose} units" if len(copies) > MOST_NAMED else f"{whose} {named}"
        return f"{name_of(self.by)} {self.verb} {units}{self.detail}."


class StrengthChanged(UnitEvent, frozen=True):
    amount: int
    strength: int
    """What is left. At 0, `Died` follows."""

    @property
    def detail(self) -> str:
        return f" by {self.amount}"


class Damaged(StrengthChanged, frozen=True, tag="damaged"):
    verb = "damaged"


class Boosted(StrengthChanged, frozen=True, tag="boosted"):
    verb = "boosted"


class Healed(StrengthChanged, frozen=True, tag="healed"):
    verb = "healed"


class Shielded(UnitEvent, frozen=True, tag="shielded"):
    verb = "shielded"


class ShieldBroke(UnitEvent, frozen=True, tag="shield_broke"):
    verb = "broke the shield of"


class Locked(UnitEvent, frozen=True, tag="locked"):
    verb = "locked"


class Moved(UnitEvent, frozen=True, tag="moved"):
    row: RowName
    place: int

    verb = "moved"

    @property
    def detail(self) -> str:
        return f" to the {self.row} row"


class Died(UnitEvent, frozen=True, tag="died"):
    row: RowName
    place: int

    verb = "destroyed"


class Summoned(UnitEvent, frozen=True, tag="summoned"):
    row: RowName
    place: int
    strength: int

    verb = "summoned"

    @property
    def detail(self) -> str:
        return f" to the {self.row} row"


class Revived(UnitEvent, frozen=True, tag="revived"):
    row: RowName
    place: int
    strength: int

    verb = "revived"

    @property
    def detail(self) -> str:
        return f" on the {self.row} row"


class WeatherChanged(PublicEvent, frozen=True, tag="weather_changed"):
    seat: int
    row: RowName
    weather: str | None
    by: str

    def sentence(self, names: Names) -> str:
        what = f"laid {name_of(self.weather)} on" if self.weather else "cleared the weather from"
        return f"{name_of(self.by)} {what} {names.possessive(self.seat)} {self.row} row."


class RoundEnded(PublicEvent, frozen=True, tag="round_ended"):
    round: int
    scores: list[int]
    winner: int | None
    crowns: list[int]
    rows: list[dict[RowName, list[Unit]]]
    """Each seat's rows as they stood before the field was cleared."""
    weather: list[dict[RowName, str | None]]

    def sentence(self, names: Names) -> str:
        score = f"{max(self.scores)} to {min(self.scores)}"
        if self.winner is None:
            return f"Round {self.round} was tied, {score}, so both players lost it."
        return f"{names.subject(self.winner)} won round {self.round}, {score}."


class MatchEnded(PublicEvent, frozen=True, tag="match_ended"):
    winner: int | None

    def sentence(self, names: Names) -> str:
        if self.winner is None:
            return "The match was drawn."
        return f"{names.subject(self.winner)} won the match."


def _opening(possessive: str) -> str:
    """A player's name keeps its own letter case at the start of a sentence."""
    return "Your" if possessive == "your" else possessive


EVENT_TYPES: tuple[type[Event], ...] = (
    *(RoundBegan, Drew, Overdrew, Swapped, MulliganEnded, Scouted),
    *(UnitPlayed, SpellCast, LeaderUsed, Passed),
    *(Damaged, Boosted, Healed, Shielded, ShieldBroke, Locked, Moved, Died, Summoned, Revived),
    *(WeatherChanged, RoundEnded, MatchEnded),
)
