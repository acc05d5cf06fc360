"""What has just happened, for the board to mark and to animate."""

from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec import Struct

from games.catan.events.building import (
    AwardMoved,
    Built,
    CardBought,
    CardPlayed,
    Monopolised,
    PlentyTaken,
    TurnBegan,
)
from games.catan.events.dice import Discarded, Produced, Rolled, Stole
from games.catan.events.trade import BankTraded, Traded
from games.catan.view import View
from games.core.events import Event, Names
from lobby.boards.catan.places import PLACES
from lobby.boards.log_lines import Line, lines_of
from lobby.boards.sight import Sight, Step

_SHOWN_MOVES = 3
_READ_FIRST = 6
_BANK = "bank"
_NOTABLE = (AwardMoved, CardPlayed, Monopolised, Stole, Traded)

Amounts = tuple[tuple[str, int], ...]


class Flight(Struct, frozen=True):
    """Cards that changed hands. Each end is "bank", "seat-1" or "field-6-8"."""

    move: int
    art: str
    count: int
    origin: str
    target: str


class RecentMoves(Struct, frozen=True):
    built: dict[str, int]
    """The places to mark, each with the number of the move that built there."""
    roll: Step | None
    harvests: dict[int, Amounts]
    """What the last roll brought each seat."""
    flights: tuple[Flight, ...]
    lines: tuple[Line, ...]
    headline: Line | None
    """The latest move that a player must not miss while the log is out of sight."""


def recent_moves(sight: Sight[View]) -> RecentMoves:
    latest = sight.steps_after(sight.latest - _READ_FIRST)
    shown = latest[-_SHOWN_MOVES:]
    roll = next((step for step in _backwards(sight, latest) if _has(step, Rolled)), None)
    notable = [step for step in shown if _has(step, *_NOTABLE)]
    # The board marks the places, and has no room to spell them out.
    names = Names(sight.names.seats, sight.seat)
    lines = (line for step in reversed(latest) for line in lines_of([step], names))
    return RecentMoves(
        built=_built(sight, _backwards(sight, latest)),
        roll=roll,
        harvests={
            event.seat: _harvest(event)
            for event in (roll.events if roll else ())
            if isinstance(event, Produced)
        },
        flights=tuple(
            Flight(step.number, art, count, origin, target)
            for step in shown
            for event in step.events
            for goods, origin, target in _transfers(event)
            for art, count in goods.items()
            if count
        ),
        lines=tuple(islice(lines, _SHOWN_MOVES))[::-1],
        headline=lines_of(notable[-1:], names)[0] if notable else None,
    )


def _backwards(sight: Sight[View], latest: list[Step]) -> Iterator[Step]:
    """The older steps are seldom needed, and are read only then."""
    yield from reversed(latest)
    yield from reversed(sight.steps[: -len(latest)])


def _harvest(produced: Produced) -> Amounts:
    cards: dict[str, int] = {}
    for it in produced.yields:
        cards[it.resource] = cards.get(it.resource, 0) + it.count
    return tuple(cards.items())


def _has(step: Step, *kinds: type[Event]) -> bool:
    return any(type(event) in kinds for event in step.events)


def _built(sight: Sight[View], backwards: Iterator[Step]) -> dict[str, int]:
    """Since the viewer last built or ended a turn: a roll or an answer must not wipe the marks.

    A spectator is shown this turn and the one before.
    """
    built: dict[str, int] = {}
    turns = 0
    for step in backwards:
        turns += _has(step, TurnBegan)
        is_own = step.seat == sight.seat and _has(step, Built, TurnBegan)
        if is_own and step.number < sight.latest:
            break
        for event in step.events:
            if isinstance(event, Built):
                built.setdefault(event.at, step.number)
        if is_own or (sight.seat is None and turns == 2):
            break
    return built


def _transfers(event: Event) -> Iterator[tuple[Mapping[str, int], str, str]]:
    match event:
        case Produced(seat, yields):
            for it in yields:
                yield {it.resource: it.count}, f"field-{PLACES[it.field].key}", f"seat-{seat}"
        case Stole(seat, victim, resource):
            yield {resource or "hand": 1}, f"seat-{victim}", f"seat-{seat}"
        case Traded() | BankTraded():
            partner = f"seat-{event.partner}" if isinstance(event, Traded) else _BANK
            yield event.give, f"seat-{event.seat}", partner
            yield event.take, partner, f"seat-{event.seat}"
        case Monopolised(seat, resource, taken):
            for victim, count in enumerate(taken):
                yield {resource: count}, f"seat-{victim}", f"seat-{seat}"
        case PlentyTaken(seat, goods):
            yield goods, _BANK, f"seat-{seat}"
        case Discarded(seat, goods):
            yield goods, f"seat-{seat}", _BANK
        case CardBought(seat, card):
            yield {card or "card": 1}, _BANK, f"seat-{seat}"
