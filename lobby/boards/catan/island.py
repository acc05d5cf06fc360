"""What stands on the island, the places that light up, and the dice beside it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.catan.view import View
from games.core.i18n import _, lazy, ngettext, pgettext
from lobby.boards.catan.almanac import dice_left
from lobby.boards.catan.place_names import place_names
from lobby.boards.catan.places import FRAMES, PLACES, Place
from lobby.boards.catan.recent import Flight, RecentMoves
from lobby.boards.log_lines import Line
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

MACROS = "games/catan/island.jinja"
_BUILD = {
    "road": lazy("Build road"),
    "settlement": lazy("Build settlement"),
    "city": lazy("Build city"),
}
_PLACE = {"road": lazy("Place road"), "settlement": lazy("Place settlement")}
_SPOTS = {
    "road": (lazy("Places for a road"), lazy("Road {where} ({at})")),
    "settlement": (lazy("Places for a settlement"), lazy("Settlement {where} ({at})")),
    "city": (lazy("Places for a city"), lazy("City {where} ({at})")),
    "robber": (lazy("Places for the robber"), lazy("Robber {where} ({at})")),
}


class Sea(Region, frozen=True):
    has_dice: bool
    headline: Line | None
    macro = f"{MACROS}#sea"


class Map(Region, frozen=True):
    lit: tuple[str, ...]
    """The ids of the groups of spots."""
    macro = f"{MACROS}#map"


class Land(Region, frozen=True):
    frame: str
    robber_location: str
    macro = f"{MACROS}#land"


class Overlay(Region, frozen=True):
    """The drawing that lies over the land."""

    frame: str
    robber: Place | None
    is_blocking: bool
    groups: tuple[str, ...]
    """The ids of the groups of pieces."""
    macro = f"{MACROS}#overlay"


class Pieces(Region, frozen=True):
    """One seat's, of one kind."""

    kind: str
    seat: int
    places: tuple[tuple[Place, int | None], ...]
    """Each with the move that built there, if it is new to the viewer."""
    macro = f"{MACROS}#pieces"


class Producing(Region, frozen=True):
    fields: tuple[Place, ...]
    """Those that bear the number rolled, but for the robber's."""
    macro = f"{MACROS}#producing"


class Dice(Region, frozen=True):
    faces: tuple[int, ...]
    total: int
    move: int
    seat: int | None
    left: int | None
    """In the deck of dice, if there is one."""
    macro = f"{MACROS}#dice"


class Ticker(Region, frozen=True):
    lines: tuple[Line, ...]
    macro = f"{MACROS}#ticker"


class Flights(Region, frozen=True):
    shown: tuple[Flight, ...]
    macro = f"{MACROS}#flights"


class Confirmation(Struct, frozen=True):
    move: str
    label: str
    victim: int | None = None
    note: str = ""


class Spot(Struct, frozen=True):
    place: Place
    name: str
    location: str
    confirmations: tuple[Confirmation, ...]
    """One, unless the robber has a choice of victims here."""


class Spots(Region, frozen=True):
    """Where a "road", "settlement", "city" or the "robber" may go, in reading order."""

    kind: str
    seat: int | None
    is_lit: bool
    """Whether they show without the viewer choosing what to build."""
    shown: tuple[Spot, ...]
    macro = f"{MACROS}#spots"

    @property
    def label(self) -> str:
        return str(_SPOTS[self.kind][0])

    def label_of(self, spot: Spot) -> str:
        return _SPOTS[self.kind][1].format(where=spot.location, at=spot.place.at)


def regions(sight: Sight[View], recent: RecentMoves, lit: Sequence[Spots]) -> Iterator[Region]:
    view, roll, frame = sight.view, recent.roll, FRAMES[sight.view.island]
    robber = PLACES[view.robber] if view.robber else None
    is_blocking = any(it.number for it in view.fields if it.at == view.robber)
    robber_location = sight.names.places[view.robber] if view.robber else ""
    pieces, total = _pieces(view, recent), sum(view.dice or ())
    producing = [PLACES[it.at] for it in view.fields if it.number == total and it.at != view.robber]
    yield Sea("catan-sea", bool(view.dice), recent.headline)
    yield Map("catan-map", tuple(group.id for group in lit))
    yield Land("catan-land", frame, robber_location)
    yield Overlay("catan-pieces", frame, robber, is_blocking, tuple(it.id for it in pieces))
    yield Producing("catan-producing", tuple(producing))
    yield from pieces
    yield from lit
    if view.dice:
        move, seat = (roll.number, roll.seat) if roll else (0, None)
        yield Dice("catan-dice", tuple(view.dice), total, move, seat, dice_left(view))
    yield Ticker("catan-ticker", recent.lines)
    yield Flights("catan-flights", recent.flights)


def _pieces(view: View, recent: RecentMoves) -> list[Pieces]:
    """Roads first, since buildings cover their ends."""
    kinds = {"road": view.roads, "settlement": view.settlements, "city": view.cities}
    return [
        Pieces(
            f"catan-built-{kind}-{seat}",
            kind,
            seat,
            tuple([(PLACES[at], recent.built.get(at)) for at in places]),
        )
        for kind, by_seat in kinds.items()
        for seat, places in enumerate(by_seat)
    ]


def spots(sight: Sight[View]) -> list[Spots]:
    """Read from the legal moves."""
    is_buying = sight.view.phase == "main"
    found: dict[str, dict[str, list[Confirmation]]] = {}
    for move in sight.legal_moves:
        match move.split(" ", 2):
            case ["build", kind, at]:
                confirmation = Confirmation(move, str((_BUILD if is_buying else _PLACE)[kind]))
            case ["robber" as kind, at]:
                confirmation = Confirmation(move, pgettext("catan", "Move here"))
            case ["robber" as kind, at, theft]:
                confirmation = _theft(sight, move, int(theft.removeprefix("steal ")))
            case _:
                continue
        found.setdefault(kind, {}).setdefault(at, []).append(confirmation)
    groups = []
    for kind, places in found.items():
        titles, locations = place_names(sight.view)
        lit = [Spot(PLACES[at], titles[at], locations[at], tuple(it)) for at, it in places.items()]
        lit.sort(key=lambda spot: (spot.place.row, spot.place.column))
        groups.append(Spots(f"catan-spots-{kind}", kind, sight.seat, not is_buying, tuple(lit)))
    return groups


def _theft(sight: Sight[View], move: str, victim: int) -> Confirmation:
    cards, points = sight.view.hand_sizes[victim], sight.view.points[victim]
    facts = (
        ngettext("{count} card", "{count} cards", cards),
        ngettext("{count} point", "{count} points", points),
    )
    label = _("Rob {name}", name=sight.names.seats[victim])
    return Confirmation(move, label, victim, ", ".join(facts))
