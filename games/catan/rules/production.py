"""The dice, and what the fields give."""

from games.catan.events.dice import BankShort, Blocked, Produced, Rolled, Yield
from games.catan.geometry import Corner, Field
from games.catan.goods import NAMES, Resource
from games.catan.moves import Roll
from games.catan.rules import dice, discards
from games.catan.state import State
from games.core.chance import Chance
from games.core.events import Event

Claim = tuple[int, Field, int]
"""A seat, a field, and how many cards the one is due from the other."""


def roll(state: State, seat: int, move: Roll, chance: Chance) -> list[Event]:
    state.dice = dice.throw(state, chance)
    total = sum(state.dice)
    state.rolls[total - 2] += 1
    state.rolled, state.phase = True, "main"
    outcome = discards.begin(state, chance) if total == 7 else _produce(state, total)
    return [Rolled(seat, state.dice), *outcome, *dice.shuffle_if_low(state, chance)]


def first_harvest(state: State, seat: int, corner: Corner) -> list[Event]:
    yields = [
        _pay(state, seat, field, resource, 1)
        for field in state.board.island.corner_fields[corner]
        if (resource := state.board.resources[field]) is not None
    ]
    return [Produced(seat, yields)] if yields else []


def _produce(state: State, total: int) -> list[Event]:
    unpaid: list[Event] = []
    claims: dict[Resource, list[Claim]] = {}
    for field, resource in state.board.fields_by_number[total]:
        for seat, count in _shares(state, field).items():
            if field == state.board.robber:
                unpaid.append(Blocked(seat, [_yield(state, field, resource, count)]))
            else:
                claims.setdefault(resource, []).append((seat, field, count))

    paid: dict[int, list[Yield]] = {}
    for resource, due in claims.items():
        if sum([count for _, _, count in due]) > state.bank[resource]:
            claimants = sorted({seat for seat, _, _ in due})
            unpaid.append(BankShort(NAMES[resource], claimants))
            if len(claimants) > 1:
                continue
        for seat, field, count in due:
            if available := min(count, state.bank[resource]):
                paid.setdefault(seat, []).append(_pay(state, seat, field, resource, available))
    return [*[Produced(seat, paid[seat]) for seat in sorted(paid)], *unpaid]


def _shares(state: State, field: Field) -> dict[int, int]:
    owners, cities = state.board.corner_owners, state.board.cities
    shares: dict[int, int] = {}
    for corner in state.board.island.field_corners[field]:
        seat = owners[corner]
        if seat is not None and seat not in state.left:
            shares[seat] = shares.get(seat, 0) + (2 if corner in cities[seat] else 1)
    return shares


def _pay(state: State, seat: int, field: Field, resource: Resource, count: int) -> Yield:
    state.bank[resource] -= count
    state.seats[seat].hand[resource] += count
    return _yield(state, field, resource, count)


def _yield(state: State, field: Field, resource: Resource, count: int) -> Yield:
    return Yield(state.board.island.field_names[field], NAMES[resource], count)
