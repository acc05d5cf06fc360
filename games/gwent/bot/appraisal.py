"""What an ability would gain on the field as it stands, in points of lead."""

from games.gwent.bot.worth import AVERAGE_CARD, death_worth, worth_as_arrival
from games.gwent.cards import OTHER_ROW, ROWS, Ability, Effect, RowName
from games.gwent.effects import landing
from games.gwent.state import ROW_LIMIT, State, Unit
from games.gwent.targets import (
    Source,
    amount_of,
    card_revived,
    rows_reached,
    seats_of,
    source_of,
    units_reached,
    units_under,
)

_SHIELD = 0.7


class Appraisal:
    """Judges for the seat on turn, given how many turn ends each seat has yet to come."""

    def __init__(self, state: State, own_turns: float, their_turns: float) -> None:
        self.state = state
        self.seat = state.turn
        self.cards = state.cards
        self.turns = {self.seat: own_turns, 1 - self.seat: their_turns}
        self._is_contested = their_turns > 0
        self._incomes = {unit.id: self.unit_income(unit) for s in state.sides for unit in s.units}

    def gain(self, ability: Ability, source: Source) -> float:
        state, own = self.state, self.state.sides[self.seat]
        match ability.effect:
            case "draw" | "scout":
                count = 1 if ability.effect == "scout" else ability.amount
                return AVERAGE_CARD * sum(
                    self._sign(seat) * min(count, len(state.sides[seat].deck))
                    for seat in seats_of(ability.side, self.seat)
                )
            case "weather":
                rows = rows_reached(ability, source)
                return sum(self._weather_gain(seat, row, ability.weather) for seat, row in rows)
            case "summon":
                card = self.cards[ability.card or ""]
                at_hand = own.deck.count(card.id) if card.is_collectible else ability.amount
                return self._arrivals(card.id, min(ability.amount, at_hand), source)
            case "revive":
                revived = card_revived(state, ability, source)
                return self._arrivals(revived.id, 1, source) if revived else 0
        amount = amount_of(state, ability, source)
        return sum(
            self._sign(unit.seat) * self._change(unit, ability.effect, amount)
            for unit in units_reached(state, ability, source)
        )

    def income(self, seat: int) -> float:
        """The lead that a seat gains at each of its turn ends."""
        side = self.state.sides[seat]
        from_units = sum(self._incomes[unit.id] for unit in side.units)
        return from_units + sum(self.weather_income(seat, row) for row in ROWS)

    def unit_income(self, unit: Unit) -> float:
        if unit.locked or not any(a.trigger == "turn_end" for a in self.cards[unit.card].abilities):
            return 0
        return self.income_at(source_of(self.state, unit))

    def income_at(self, source: Source) -> float:
        total = 0.0
        for ability in self.cards[source.card].triggered("turn_end", source.stand(self.state)):
            if ability.effect in ("damage", "boost"):
                reached = len(units_reached(self.state, ability, source))
                is_good = (ability.effect == "boost") == (ability.side == "ally")
                # One that has nothing to work on yet will usually find something.
                total += ability.amount * ((reached or 0.5) if is_good else -reached)
        return total

    def weather_income(self, seat: int, row: RowName) -> float:
        side = self.state.sides[seat]
        if (weather_id := side.weather[row]) is None:
            return 0
        weather = self.cards.weather[weather_id]
        points = weather.amount * len(units_under(weather, side.rows[row]))
        return points if weather.effect == "boost" else -points

    def _sign(self, seat: int) -> int:
        return 1 if seat == self.seat else -1

    def _change(self, unit: Unit, effect: Effect, amount: int) -> float:
        """What the effect is worth to the unit's owner."""
        if effect == "boost":
            return amount
        to_come = self._incomes.get(unit.id, 0) * self.turns[unit.seat]
        legacy = 0 if unit.locked else death_worth(self.state.rules_version, unit.card)
        match effect:
            case "damage" if unit.shield:
                return -_SHIELD * self._is_contested if amount else 0
            case "damage" if amount < unit.strength:
                return -amount - 0.3 * to_come * amount / unit.strength
            case "damage" | "destroy":
                return legacy - unit.strength - to_come
            case "sacrifice":
                return legacy - to_come - 0.1
            case "heal":
                return max(unit.base - unit.strength, 0)
            case "shield" if not unit.shield and self._is_contested:
                return _SHIELD + 0.1 * to_come
            case "lock":
                return -to_come - 0.6 * legacy * self._is_contested
            case "move" if self.state.sides[unit.seat].has_room(OTHER_ROW[unit.row]):
                abilities = self.cards[unit.card].abilities
                return -to_come if any(a.only or a.target == "right" for a in abilities) else 0
        return 0

    def _weather_gain(self, seat: int, row: RowName, weather_id: str | None) -> float:
        coming = 0.0
        if weather_id:
            weather = self.cards.weather[weather_id]
            hit = len(units_under(weather, self.state.sides[seat].rows[row]))
            coming = weather.amount * (hit or 0.4) * (1 if weather.effect == "boost" else -0.9)
        return self._sign(seat) * (coming - self.weather_income(seat, row)) * self.turns[seat]

    def _arrivals(self, card_id: str, count: int, source: Source) -> float:
        side = self.state.sides[self.seat]
        row, _ = landing(side, source)
        room = ROW_LIMIT - len(side.rows[row]) - (source.unit is not None)
        each = worth_as_arrival(self.cards, card_id, self.turns[self.seat])
        each += 0.3 * death_worth(self.state.rules_version, card_id) * self._is_contested
        return min(count, room) * each
