"""What an ability reaches, and what its player may choose."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from games.core.i18n import Message, lazy
from games.gwent.cards import ROWS, Ability, Card, RowName, Stand, Weather, Whose
from games.gwent.moves import GraveyardTarget, RowTarget, Target, UnitTarget
from games.gwent.state import State, Unit

Chosen = Unit | RowTarget | GraveyardTarget | None

_IS_A_HERO = lazy("No effect touches a hero.")
_IS_UNHURT = lazy("The target must be hurt.")

_strength = attrgetter("strength")
_SIDES: dict[Whose, tuple[Literal["ally", "enemy"], ...]] = {
    "ally": ("ally",),
    "enemy": ("enemy",),
    "any": ("enemy", "ally"),
}


@dataclass(slots=True)
class Source:
    """Where an ability comes from. A spell or a leader has no row, and a dead unit only a gap."""

    seat: int
    card: str
    row: RowName | None = None
    index: int = 0
    """How many units stand to its left."""
    unit: Unit | None = None
    """The unit, while it stands on the field."""
    chosen: Chosen = None

    def others(self, state: State) -> list[Unit]:
        """Its row without it, so that its neighbours are on either side of `index`."""
        units = state.sides[self.seat].rows[self.row] if self.row else []
        return [unit for unit in units if unit is not self.unit] if self.unit else units

    def stand(self, state: State) -> Stand | None:
        if self.row is None:
            return None
        to_right = len(self.others(state)) - self.index
        return Stand(self.row, self.index, to_right, len(state.sides[1 - self.seat].units))


def source_of(state: State, unit: Unit, chosen: Chosen = None) -> Source:
    index = state.sides[unit.seat].rows[unit.row].index(unit)
    return Source(unit.seat, unit.card, unit.row, index, unit, chosen)


def seat_of(side: str, seat: int) -> int:
    return seat if side == "ally" else 1 - seat


def seats_of(whose: Whose, seat: int) -> list[int]:
    return [seat_of(side, seat) for side in _SIDES[whose]]


def why_untouched(ability: Ability, unit: Unit) -> Message | None:
    if unit.hero:
        return _IS_A_HERO
    if ability.limit and unit.strength > ability.limit:
        return lazy("The target must have strength {limit} or less.", limit=ability.limit)
    if ability.hurt and not unit.is_hurt:
        return _IS_UNHURT
    return None


def choices(state: State, seat: int, ability: Ability) -> list[Target]:
    """All that the player may choose for an ability that asks for a choice."""
    sides = _SIDES[ability.side]
    if ability.asks_for == "graveyard":
        return [GraveyardTarget(card.id) for card in revivable(state, seat, ability)]
    if ability.asks_for == "row":
        return [RowTarget(side, row) for side in sides for row in ROWS]
    return [
        UnitTarget(side, row, place)
        for side in sides
        for row in ROWS
        for place, unit in enumerate(state.sides[seat_of(side, seat)].rows[row], 1)
        if not why_untouched(ability, unit)
    ]


def pick(state: State, seat: int, target: Target | None) -> Chosen:
    """Pin a target down to its unit, before the card being played shifts the row."""
    if isinstance(target, UnitTarget):
        return state.sides[seat_of(target.side, seat)].rows[target.row][target.place - 1]
    return target


def revivable(state: State, seat: int, ability: Ability) -> list[Card]:
    """The different units in the graveyard that the ability can bring back, longest there first."""
    cards = state.cards
    return [
        card
        for card_id in dict.fromkeys(state.sides[seat].graveyard)
        if (card := cards[card_id]).kind in ("unit", "token")
        and not 0 < ability.limit < card.strength
    ]


def card_revived(state: State, ability: Ability, source: Source) -> Card | None:
    candidates = revivable(state, source.seat, ability)
    if ability.target == "chosen":
        return next(
            (card for card in candidates if source.chosen == GraveyardTarget(card.id)), None
        )
    extreme = max if ability.target == "strongest" else min
    return extreme(candidates, key=_strength, default=None)


def rows_reached(ability: Ability, source: Source) -> list[tuple[int, RowName]]:
    if isinstance(chosen := source.chosen, RowTarget) and ability.target == "chosen_row":
        return [(seat_of(chosen.side, source.seat), chosen.row)]
    rows = (source.row,) if ability.target == "row" and source.row else ROWS
    return [(seat, row) for seat in seats_of(ability.side, source.seat) for row in rows]


def units_reached(state: State, ability: Ability, source: Source) -> list[Unit]:
    """In field order. Of equally strong units, the first counts as the strongest or weakest."""
    units = [u for u in _in_reach(state, ability, source) if not why_untouched(ability, u)]
    if units and ability.target in ("strongest", "weakest"):
        return [(max if ability.target == "strongest" else min)(units, key=_strength)]
    return units


def units_under(weather: Weather, row: list[Unit]) -> list[Unit]:
    if weather.target == "ends":
        return [unit for unit in row[:1] + row[1:][-1:] if not unit.hero]
    units = [unit for unit in row if not unit.hero]
    return [(max if weather.target == "strongest" else min)(units, key=_strength)] if units else []


def amount_of(state: State, ability: Ability, source: Source) -> int:
    own = state.sides[source.seat]
    match ability.per:
        case None:
            return ability.amount
        case "row_ally":
            count = len(source.others(state))
        case "hurt_enemy":
            count = sum(unit.is_hurt for unit in state.sides[1 - source.seat].units)
        case "boosted_ally":
            count = sum(unit.strength > unit.base for unit in own.units)
        case "shielded_ally":
            count = sum(unit.shield for unit in own.units)
        case "graveyard_unit":
            cards = state.cards
            count = sum(cards[card].is_unit for card in own.graveyard)
    total = ability.amount * count
    return min(total, ability.most or total)


def _in_reach(state: State, ability: Ability, source: Source) -> list[Unit]:
    match ability.target:
        case "self":
            return [source.unit] if source.unit else []
        case "neighbours":
            return source.others(state)[max(source.index - 1, 0) : source.index + 1]
        case "right":
            return source.others(state)[source.index : source.index + 1]
        case "chosen" | "chosen_and_neighbours":
            chosen = source.chosen
            if not isinstance(chosen, Unit) or chosen.strength == 0:
                return []
            if ability.target == "chosen":
                return [chosen]
            row = state.sides[chosen.seat].rows[chosen.row]
            index = row.index(chosen)
            return row[max(index - 1, 0) : index + 2]
    return [
        unit
        for seat, row in rows_reached(ability, source)
        for unit in state.sides[seat].rows[row]
        if unit is not source.unit
    ]
