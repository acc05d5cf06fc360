"""The best way to play each card in hand."""

from dataclasses import dataclass
from operator import attrgetter

from games.gwent.bot.appraisal import Appraisal
from games.gwent.bot.worth import DEATH_ODDS, death_worth, worth
from games.gwent.cards import ROWS, Card, RowName
from games.gwent.legality import places
from games.gwent.moves import Play, Target, UseLeader
from games.gwent.state import Unit
from games.gwent.targets import Source, choices, pick


@dataclass(frozen=True, slots=True)
class Option:
    move: Play | UseLeader
    gain: float
    worth: float
    """What the card would be worth if it were kept for another time."""


@dataclass(frozen=True, slots=True)
class _Spot:
    row: RowName | None = None
    place: int | None = None
    merit: float = 0
    """What standing any unit here does for the units around it."""


_merit = attrgetter("merit")


def options(appraisal: Appraisal) -> list[Option]:
    """One for each different card that can be played, and one for the leader."""
    side = appraisal.state.sides[appraisal.seat]
    held = sorted(set(side.hand)) + ([side.leader] if side.leader and side.can_use_leader else [])
    rows = [spots for row in ROWS if (spots := _spots(appraisal, row))]
    found = []
    for card in (appraisal.cards[card_id] for card_id in held):
        if tried := [_option(appraisal, card, spot) for spot in _worth_trying(card, rows)]:
            found.append(max(tried, key=attrgetter("gain")))
    return found


def _worth_trying(card: Card, rows: list[list[_Spot]]) -> list[_Spot]:
    if not card.is_unit:
        return [_Spot()]
    if any(a.only == "flanked" or a.target in ("neighbours", "right") for a in card.abilities):
        return [spot for spots in rows for spot in spots]
    return [max(spots, key=_merit) for spots in rows]


def _spots(appraisal: Appraisal, row: RowName) -> list[_Spot]:
    seat, cards = appraisal.seat, appraisal.cards
    side = appraisal.state.sides[seat]
    units = side.rows[row]
    # A long row pays only for a hand that has cards which count it or boost it.
    fans = sum(
        ability.per == "row_ally" or (ability.side == "ally" and "row" in (ability.target or ""))
        for card in side.hand
        for ability in cards[card].abilities
        if ability.effect == "boost"
    )
    crowding = len(units) * (0.12 * min(fans, 2) - 0.04) if appraisal.turns[1 - seat] else 0
    workers = [
        unit
        for unit in units
        if any(ability.trigger == "turn_end" for ability in cards[unit.card].abilities)
    ]
    if not workers and not side.weather[row]:
        return [_Spot(row, place, crowding) for place in places(side, row)]

    def income() -> float:
        return appraisal.weather_income(seat, row) + sum(map(appraisal.unit_income, workers))

    before, spots = income(), []
    for place in places(side, row):
        units.insert(place - 1, Unit(0, "plain5", seat, row, 5, 5))
        spots.append(_Spot(row, place, crowding + (income() - before) * appraisal.turns[seat]))
        del units[place - 1]
    return spots


def _option(appraisal: Appraisal, card: Card, spot: _Spot) -> Option:
    state, seat = appraisal.state, appraisal.seat
    source = Source(seat, card.id)
    gain = card.strength + spot.merit
    if spot.row and spot.place:
        unit = Unit(0, card.id, seat, spot.row, card.strength, card.strength)
        source = Source(seat, card.id, spot.row, spot.place - 1, unit)
        gain += appraisal.income_at(source) * appraisal.turns[seat]
        if appraisal.turns[1 - seat]:
            gain += DEATH_ODDS * death_worth(state.rules_version, card.id)

    abilities = card.triggered("deploy", source.stand(state))
    gain += sum(appraisal.gain(ability, source) for ability in abilities if not ability.asks_for)
    target = None
    if aimed := [ability for ability in abilities if ability.asks_for]:

        def aimed_gain(target: Target) -> float:
            source.chosen = pick(state, seat, target)
            return sum(appraisal.gain(ability, source) for ability in aimed)

        if target := max(choices(state, seat, aimed[0]), key=aimed_gain, default=None):
            gain += aimed_gain(target)

    move = (
        UseLeader(target) if card.kind == "leader" else Play(card.id, spot.row, spot.place, target)
    )
    return Option(move, gain, worth(state.rules_version, card.id))
