"""When abilities go off, and in what order."""

from games.gwent.cards import ROWS, Card, Trigger
from games.gwent.effects import Effects, Fallen
from games.gwent.state import Unit
from games.gwent.targets import Chosen, Source, source_of, units_under


def cast(effects: Effects, seat: int, card: Card, chosen: Chosen) -> None:
    """A spell's or a leader's abilities, from the first down, and then the deaths."""
    for ability in card.abilities:
        effects.resolve(ability, Source(seat, card.id, chosen=chosen))
    _mourn(effects)


def set_off(effects: Effects, unit: Unit, trigger: Trigger, chosen: Chosen = None) -> None:
    """A standing unit's abilities, from the first down, and then the deaths."""
    state = effects.state
    card = state.cards[unit.card]
    if not card.abilities or not _can_act(unit):
        return
    for ability in card.triggered(trigger, source_of(state, unit).stand(state)):
        if _can_act(unit):
            effects.resolve(ability, source_of(state, unit, chosen))
    _mourn(effects)


def end_turn(effects: Effects, seat: int) -> None:
    """The weather on the player's rows, and then the player's units in field order."""
    side = effects.state.sides[seat]
    standing = side.units
    for row in ROWS:
        if weather_id := side.weather[row]:
            weather = effects.state.cards.weather[weather_id]
            for unit in units_under(weather, side.rows[row]):
                effects.touch(unit, weather.effect, weather.amount, Source(seat, weather.id))
            _mourn(effects)
    for unit in standing:
        set_off(effects, unit, "turn_end")


def _can_act(unit: Unit) -> bool:
    return unit.strength > 0 and not unit.locked


def _mourn(effects: Effects) -> None:
    """Death abilities, in the order of dying.

    A unit that arrives during the chain sets off nothing if it dies in it. So each link uses up
    one of the units that were there at the start, and the chain must end.
    """
    newest = effects.state.units_made
    while effects.fallen:
        fallen = effects.fallen.popleft()
        if fallen.unit.id <= newest and not fallen.unit.locked:
            _last_act(effects, fallen)


def _last_act(effects: Effects, fallen: Fallen) -> None:
    unit = fallen.unit
    row = effects.state.sides[unit.seat].rows[unit.row]

    def gap() -> Source:
        index = max((i for i, other in enumerate(row, 1) if other.id in fallen.to_left), default=0)
        return Source(unit.seat, unit.card, unit.row, index)

    for ability in effects.state.cards[unit.card].triggered("death", gap().stand(effects.state)):
        effects.resolve(ability, gap())
