"""What happens in a match. An event about a unit carries the id that the view gives it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import ClassVar, Self

from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import Text, _, lazy, nlazy, pgettext
from games.core.words import listed
from games.gwent.cards import RowName
from games.gwent.catalogue import card_set, name_of
from games.gwent.state import Unit
from games.gwent.terms import ROW_NOUNS

MOST_NAMED = 3
"""A sentence about more kinds of unit than this only counts them."""


class RoundBegan(PublicEvent, frozen=True, tag="round_began"):
    round: int
    starter: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.starter,
            _("Round {round} began, with you to play first."),
            _("Round {round} began, with {name} to play first."),
            round=self.round,
        )


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    count: int
    cards: tuple[str, ...] = ()

    reveals = Reveals.DRAW

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else type(self)(self.seat, self.count)

    def sentence(self, names: Names) -> str:
        if self.cards:
            cards = listed(map(name_of, self.cards))
            return names.about(
                self.seat, _("You drew {cards}."), _("{name} drew {cards}."), cards=cards
            )
        return names.about(
            self.seat,
            nlazy("You drew {count} card.", "You drew {count} cards."),
            nlazy("{name} drew {count} card.", "{name} drew {count} cards."),
            count=self.count,
        )


class Overdrew(PublicEvent, frozen=True, tag="overdrew"):
    seat: int
    card: str

    reveals = Reveals.DRAW

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("{card} went to the graveyard, because your hand was full."),
            _("{card} went to the graveyard, because {name}'s hand was full."),
            card=name_of(self.card),
        )


class Swapped(Event, frozen=True, tag="swapped"):
    seat: int
    gave: str | None = None
    got: str | None = None

    reveals = Reveals.DRAW

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else type(self)(self.seat)

    def sentence(self, names: Names) -> str:
        if self.gave and self.got:
            return names.about(
                self.seat,
                _("You swapped {gave} for {got}."),
                _("{name} swapped {gave} for {got}."),
                gave=name_of(self.gave),
                got=name_of(self.got),
            )
        return names.about(self.seat, _("You swapped a card."), _("{name} swapped a card."))


class MulliganEnded(PublicEvent, frozen=True, tag="mulligan_ended"):
    seat: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat, _("You finished the mulligan."), _("{name} finished the mulligan.")
        )


class Scouted(PublicEvent, frozen=True, tag="scouted"):
    seat: int
    count: int

    reveals = Reveals.SECRET

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            nlazy(
                "You looked at {count} card from the deck.",
                "You looked at {count} cards from the deck.",
            ),
            nlazy(
                "{name} looked at {count} card from the deck.",
                "{name} looked at {count} cards from the deck.",
            ),
            count=self.count,
        )


class UnitPlayed(PublicEvent, frozen=True, tag="unit_played"):
    seat: int
    unit: int
    card: str
    row: RowName
    place: int
    strength: int

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You played {card} on the {row}."),
            _("{name} played {card} on the {row}."),
            card=name_of(self.card),
            row=ROW_NOUNS[self.row],
        )


class SpellCast(PublicEvent, frozen=True, tag="spell_cast"):
    seat: int
    card: str

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat, _("You cast {card}."), _("{name} cast {card}."), card=name_of(self.card)
        )


class LeaderUsed(PublicEvent, frozen=True, tag="leader_used"):
    seat: int
    card: str

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You called on {card}."),
            _("{name} called on {card}."),
            card=name_of(self.card),
        )


class Passed(PublicEvent, frozen=True, tag="passed"):
    seat: int
    forced: bool = False

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        if self.forced:
            return names.about(
                self.seat,
                _("You had nothing left to play, and passed."),
                _("{name} had nothing left to play, and passed."),
            )
        return names.about(self.seat, _("You passed."), _("{name} passed."))


class UnitEvent(PublicEvent, frozen=True):
    """Something that a card or the weather did to a unit of `seat`."""

    seat: int
    unit: int
    card: str
    by: str
    """The id of the card or the weather that did it."""
    by_unit: int | None

    wording: ClassVar[Text]
    """Its blank `{units}` is in the accusative."""

    reveals = Reveals.NOTHING

    @property
    def details(self) -> dict[str, object]:
        """The sentence's further blanks."""
        return {}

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
            deed = (
                type(event),
                *map(str, event.details.values()),
                event.seat,
                event.unit == event.by_unit,
            )
            # A unit that is hit twice must not read as two units.
            times[deed, event.unit] += 1
            groups.setdefault((deed, times[deed, event.unit]), []).append(event)
        return [group[0]._told(names, group) for group in groups.values()]

    def _told(self, names: Names, group: Sequence[Self]) -> str:
        if self.by_unit == self.unit:
            by = names.about(
                self.seat,
                pgettext("a unit, nominative", "Your {card}"),
                pgettext("a unit, nominative", "{name}'s {card}"),
                card=name_of(self.card),
            )
            units = pgettext("accusative", "itself")
        else:
            by, units = name_of(self.by), self._units(names, group)
        return self.wording.format(by=by, units=units, **self.details)

    def _units(self, names: Names, group: Sequence[Self]) -> str:
        copies = Counter(name_of(event.card) for event in group)
        if len(copies) > MOST_NAMED:
            own = nlazy("{count} of your units", "{count} of your units")
            other = nlazy("{count} of {name}'s units", "{count} of {name}'s units")
        else:
            own = nlazy("your {cards}", "your {cards}")
            other = nlazy("{name}'s {cards}", "{name}'s {cards}")
        cards = listed(
            f"{name} (×{count})" if count > 1 else name for name, count in copies.items()
        )
        return names.about(self.seat, own, other, count=len(group), cards=cards)


class StrengthChanged(UnitEvent, frozen=True):
    amount: int
    strength: int
    """What is left. At 0, `Died` follows."""

    @property
    def details(self) -> dict[str, object]:
        return {"amount": self.amount}


class Damaged(StrengthChanged, frozen=True, tag="damaged"):
    wording = lazy("{by} damaged {units} by {amount}.")


class Boosted(StrengthChanged, frozen=True, tag="boosted"):
    wording = lazy("{by} boosted {units} by {amount}.")


class Healed(StrengthChanged, frozen=True, tag="healed"):
    wording = lazy("{by} healed {units} by {amount}.")


class Shielded(UnitEvent, frozen=True, tag="shielded"):
    wording = lazy("{by} shielded {units}.")


class ShieldBroke(UnitEvent, frozen=True, tag="shield_broke"):
    wording = lazy("{by} broke the shield of {units}.")


class Locked(UnitEvent, frozen=True, tag="locked"):
    wording = lazy("{by} locked {units}.")


class Moved(UnitEvent, frozen=True, tag="moved"):
    row: RowName
    place: int

    wording = lazy("{by} moved {units} to the {row}.")

    @property
    def details(self) -> dict[str, object]:
        return {"row": ROW_NOUNS[self.row]}


class Died(UnitEvent, frozen=True, tag="died"):
    row: RowName
    place: int

    wording = lazy("{by} destroyed {units}.")


class Summoned(UnitEvent, frozen=True, tag="summoned"):
    row: RowName
    place: int
    strength: int

    wording = lazy("{by} summoned {units} to the {row}.")

    @property
    def reveals(self) -> Reveals:  # type: ignore[override]
        """A token comes from nowhere, and any other unit out of the deck."""
        card = card_set().get(self.card)
        return Reveals.NOTHING if card and card.kind == "token" else Reveals.DRAW

    @property
    def details(self) -> dict[str, object]:
        return {"row": ROW_NOUNS[self.row]}


class Revived(UnitEvent, frozen=True, tag="revived"):
    row: RowName
    place: int
    strength: int

    wording = lazy("{by} revived {units} on the {row}.")

    @property
    def details(self) -> dict[str, object]:
        return {"row": ROW_NOUNS[self.row]}


class WeatherChanged(PublicEvent, frozen=True, tag="weather_changed"):
    seat: int
    row: RowName
    weather: str | None
    by: str

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        by, row = name_of(self.by), ROW_NOUNS[self.row]
        if self.weather:
            return names.about(
                self.seat,
                _("{by} laid {weather} on your {row}."),
                _("{by} laid {weather} on {name}'s {row}."),
                by=by,
                weather=name_of(self.weather),
                row=row,
            )
        return names.about(
            self.seat,
            _("{by} cleared the weather from your {row}."),
            _("{by} cleared the weather from {name}'s {row}."),
            by=by,
            row=row,
        )


class RoundEnded(PublicEvent, frozen=True, tag="round_ended"):
    round: int
    scores: list[int]
    winner: int | None
    crowns: list[int]
    rows: list[dict[RowName, list[Unit]]]
    """Each seat's rows as they stood before the field was cleared."""
    weather: list[dict[RowName, str | None]]

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        result = {"round": self.round, "high": max(self.scores), "low": min(self.scores)}
        if self.winner is None:
            return _("Round {round} was tied, {high} to {low}, so both players lost it.", **result)
        return names.about(
            self.winner,
            _("You won round {round}, {high} to {low}."),
            _("{name} won round {round}, {high} to {low}."),
            **result,
        )


class MatchEnded(PublicEvent, frozen=True, tag="match_ended"):
    winner: int | None

    def sentence(self, names: Names) -> str:
        if self.winner is None:
            return _("The match was drawn.")
        return names.about(self.winner, _("You won the match."), _("{name} won the match."))


EVENT_TYPES: tuple[type[Event], ...] = (
    *(RoundBegan, Drew, Overdrew, Swapped, MulliganEnded, Scouted),
    *(UnitPlayed, SpellCast, LeaderUsed, Passed),
    *(Damaged, Boosted, Healed, Shielded, ShieldBroke, Locked, Moved, Died, Summoned, Revived),
    *(WeatherChanged, RoundEnded, MatchEnded),
)
