"""What each effect does to the field, the hands and the graveyards."""

from collections import deque
from dataclasses import dataclass

from games.core.events import Event
from games.gwent import events
from games.gwent.cards import OTHER_ROW, ROWS, Ability, Card, Effect, RowName
from games.gwent.moves import RowTarget
from games.gwent.state import HAND_LIMIT, Side, State, Unit
from games.gwent.targets import (
    Source,
    amount_of,
    card_revived,
    rows_reached,
    seats_of,
    units_reached,
)


@dataclass(frozen=True, slots=True)
class Fallen:
    unit: Unit
    to_left: list[int]
    """The ids of the units that stood to its left, which mark its gap as the row changes."""


def landing(side: Side, source: Source) -> tuple[RowName, int]:
    """Where a summoned or revived unit goes: beside its source, or else to the end of a row."""
    if isinstance(source.chosen, RowTarget) and source.chosen.side == "ally":
        return source.chosen.row, len(side.rows[source.chosen.row])
    if source.row:
        return source.row, source.index + (source.unit is not None)
    row = min(ROWS, key=lambda row: len(side.rows[row]))
    return row, len(side.rows[row])


class Effects:
    """Carries out effects, and collects the events and the dead that come of them."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []
        self.fallen: deque[Fallen] = deque()

    def resolve(self, ability: Ability, source: Source) -> None:
        state = self.state
        match ability.effect:
            case "draw":
                for seat in seats_of(ability.side, source.seat):
                    self.draw(seat, ability.amount)
            case "scout":
                self._scout(source.seat, ability.amount)
            case "weather":
                for seat, row in rows_reached(ability, source):
                    self._set_weather(seat, row, ability.weather, source)
            case "summon":
                card = state.cards[ability.card or ""]
                pile = None if card.kind == "token" else state.sides[source.seat].deck
                for _ in range(ability.amount):
                    self._bring(card, pile, source, events.Summoned)
            case "revive":
                if revived := card_revived(state, ability, source):
                    self._bring(revived, state.sides[source.seat].graveyard, source, events.Revived)
            case effect:
                amount = amount_of(state, ability, source)
                for unit in units_reached(state, ability, source):
                    self.touch(unit, effect, amount, source)

    def touch(self, unit: Unit, effect: Effect, amount: int, source: Source) -> None:
        """One effect on one unit. An effect that would change nothing is passed over in silence."""
        about = _about(unit, source)
        match effect:
            case "damage" if amount and unit.shield:
                unit.shield = False
                self.events.append(events.ShieldBroke(*about))
            case "damage" if amount:
                dealt = min(amount, unit.strength)
                unit.strength -= dealt
                self.events.append(events.Damaged(*about, dealt, unit.strength))
                if unit.strength == 0:
                    self._bury(unit, source)
            case "boost" if amount:
                unit.strength += amount
                self.events.append(events.Boosted(*about, amount, unit.strength))
            case "heal" if unit.is_hurt:
                self.events.append(events.Healed(*about, unit.base - unit.strength, unit.base))
                unit.strength = unit.base
            case "destroy":
                self._bury(unit, source)
            case "sacrifice" if source.unit:
                gained = unit.strength
                self._bury(unit, source)
                self.touch(source.unit, "boost", gained, source)
            case "shield" if not unit.shield:
                unit.shield = True
                self.events.append(events.Shielded(*about))
            case "lock" if not unit.locked:
                unit.locked = True
                self.events.append(events.Locked(*about))
            case "move" if self.state.sides[unit.seat].has_room(OTHER_ROW[unit.row]):
                rows = self.state.sides[unit.seat].rows
                rows[unit.row].remove(unit)
                unit.row = OTHER_ROW[unit.row]
                rows[unit.row].append(unit)
                self.events.append(events.Moved(*about, unit.row, len(rows[unit.row])))

    def draw(self, seat: int, count: int) -> None:
        side = self.state.sides[seat]
        drawn, side.deck = side.deck[:count], side.deck[count:]
        self.take(seat, drawn)

    def take(self, seat: int, cards: list[str]) -> None:
        """Into the hand, and what does not fit into the graveyard."""
        side = self.state.sides[seat]
        room = HAND_LIMIT - len(side.hand)
        kept, lost = cards[:room], cards[room:]
        side.hand += kept
        side.graveyard += lost
        if kept:
            self.events.append(events.Drew(seat, len(kept), tuple(kept)))
        self.events += [events.Overdrew(seat, card) for card in lost]

    def _scout(self, seat: int, count: int) -> None:
        side = self.state.sides[seat]
        side.offered, side.deck = side.deck[:count], side.deck[count:]
        if side.offered:
            self.events.append(events.Scouted(seat, len(side.offered)))

    def _set_weather(self, seat: int, row: RowName, weather: str | None, source: Source) -> None:
        if self.state.sides[seat].weather[row] != weather:
            self.state.sides[seat].weather[row] = weather
            self.events.append(events.WeatherChanged(seat, row, weather, source.card))

    def _bring(
        self,
        card: Card,
        pile: list[str] | None,
        source: Source,
        event: type[events.Summoned | events.Revived],
    ) -> None:
        """Field a card from a pile, or a token from nowhere."""
        side = self.state.sides[source.seat]
        row, index = landing(side, source)
        if not side.has_room(row) or (pile is not None and card.id not in pile):
            return
        if pile is not None:
            pile.remove(card.id)
        unit = self.state.field(card, source.seat, row, index)
        self.events.append(event(*_about(unit, source), row, index + 1, unit.strength))

    def _bury(self, unit: Unit, source: Source) -> None:
        side = self.state.sides[unit.seat]
        row = side.rows[unit.row]
        index = row.index(unit)
        del row[index]
        unit.strength = 0
        side.graveyard.append(unit.card)
        self.fallen.append(Fallen(unit, [other.id for other in row[:index]]))
        self.events.append(events.Died(*_about(unit, source), unit.row, index + 1))


def _about(unit: Unit, source: Source) -> tuple[int, int, str, str, int | None]:
    return unit.seat, unit.id, unit.card, source.card, source.unit.id if source.unit else None
