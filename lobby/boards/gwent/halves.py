"""One player's half of the table: the rows, the leader and the piles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from games.gwent import events
from games.gwent.card_text import weather_text
from games.gwent.cards import NEUTRAL, ROWS, Faction, RowName, Weather
from games.gwent.catalogue import card_set
from lobby.boards.gwent.pieces import Piece, buried, held, standing
from lobby.boards.sight import Sight
from lobby.matches.frames import Chair


@dataclass(frozen=True, slots=True)
class Unit:
    id: int
    piece: Piece
    is_marked: bool


@dataclass(frozen=True)
class Lane:
    row: RowName
    units: list[Unit]
    total: int
    weather: Weather | None

    @property
    def forecast(self) -> str:
        return f"{self.weather.name}. {weather_text(self.weather)}" if self.weather else ""


@dataclass(frozen=True)
class Marks:
    """What the moves that the viewer may have missed have put on the table."""

    units: set[int]
    spells: set[int]
    leaders: set[int]
    """The seats that cast a spell, and those that used their leader."""


@dataclass(frozen=True)
class Half:
    seat: int
    side: str
    """"ally" for the half nearer the viewer, and "enemy" for the other, as moves name them."""
    chair: Chair
    is_own: bool
    whose: str
    faction: Faction
    lanes: list[Lane]
    """From the top of the screen, so that the melee rows face each other."""
    score: int
    is_ahead: bool
    crowns: int
    leader: Piece | None
    has_used_leader: bool
    hand_size: int
    deck_size: int
    graveyard: list[tuple[Piece, int]]
    """Each different card with its copies, the latest to arrive first."""
    graveyard_size: int
    has_passed: bool
    is_on_turn: bool
    is_leader_marked: bool
    is_graveyard_marked: bool


def marks_of(sight: Sight) -> Marks:
    marks = Marks(set(), set(), set())
    for event in (event for step in sight.unseen_steps for event in step.events):
        match event:
            case events.UnitPlayed() | events.Summoned() | events.Revived():
                marks.units.add(event.unit)
            case events.SpellCast():
                marks.spells.add(event.seat)
            case events.LeaderUsed():
                marks.leaders.add(event.seat)
    return marks


def half_of(sight: Sight, seat: int, marks: Marks, ended: events.RoundEnded | None = None) -> Half:
    """As it stands, or with the rows as they stood when a round `ended`."""
    view, version = sight.view, sight.view["rules_version"]
    cards = card_set(version)
    rows = msgspec.to_builtins(ended.rows[seat]) if ended else view["rows"][seat]
    weather = (ended.weather if ended else view["weather"])[seat]
    scores = ended.scores if ended else view["scores"]
    is_near = seat == (sight.seat or 0)
    leader, graveyard = view["leaders"][seat], view["graveyards"][seat]
    return Half(
        seat=seat,
        side="ally" if is_near else "enemy",
        chair=sight.chairs[seat],
        is_own=seat == sight.seat,
        whose="Your" if seat == sight.seat else sight.names.possessive(seat),
        faction=cards.factions[view["factions"][seat] or NEUTRAL],
        lanes=[
            _lane(row, rows[row], cards.weather.get(weather[row] or ""), version, marks)
            for row in (ROWS if is_near else ROWS[::-1])
        ],
        score=scores[seat],
        is_ahead=scores[seat] > scores[1 - seat],
        crowns=view["crowns"][seat],
        leader=held(leader, version) if leader else None,
        has_used_leader=view["leaders_used"][seat],
        hand_size=view["hand_sizes"][seat],
        deck_size=view["deck_sizes"][seat],
        graveyard=[(buried(card, version), n) for card, n in Counter(graveyard[::-1]).items()],
        graveyard_size=len(graveyard),
        has_passed=view["passed"][seat] and view["phase"] != "over",
        is_on_turn=seat in sight.must_act,
        is_leader_marked=seat in marks.leaders,
        is_graveyard_marked=seat in marks.spells,
    )


def _lane(
    row: RowName,
    units: Sequence[Mapping[str, Any]],
    weather: Weather | None,
    version: int,
    marks: Marks,
) -> Lane:
    shown = [
        Unit(
            unit["id"],
            standing(unit["card"], version, unit["strength"], unit["shield"], unit["locked"]),
            unit["id"] in marks.units,
        )
        for unit in units
    ]
    return Lane(row, shown, sum(unit["strength"] for unit in units), weather)
