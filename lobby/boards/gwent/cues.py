"""The last few moves as cues for the page's animations."""

from collections.abc import Iterable

import msgspec

from games.core.events import Event
from games.gwent import events
from lobby.boards.sight import Step


class Cue(msgspec.Struct, frozen=True, array_like=True):
    """effects.js reads the fields in this order."""

    move: int
    kind: str
    seat: int
    unit: int = 0
    source: int | None = None
    """The unit whose ability it was."""
    amount: int = 0
    row: str = ""
    card: str = ""


def cues_of(steps: Iterable[Step]) -> tuple[Cue, ...]:
    return tuple(cue for it in steps for event in it.events if (cue := _cue(it.number, event)))


def _cue(move: int, event: Event) -> Cue | None:
    kind = str(event.__struct_config__.tag)
    match event:
        case events.Damaged() | events.Boosted() | events.Healed():
            return Cue(move, kind, event.seat, event.unit, event.by_unit, event.amount)
        case events.UnitEvent():
            return Cue(move, kind, event.seat, event.unit, event.by_unit)
        case events.UnitPlayed():
            return Cue(move, kind, event.seat, event.unit, card=event.card)
        case events.WeatherChanged():
            return Cue(move, kind, event.seat, row=event.row)
        case events.SpellCast():
            return Cue(move, kind, event.seat, card=event.card)
        case events.LeaderUsed() | events.Passed():
            return Cue(move, kind, event.seat)
    return None
