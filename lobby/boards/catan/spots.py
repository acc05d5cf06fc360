"""The places that light up, read from the legal moves."""

from msgspec import Struct

from games.core.words import counted
from lobby.boards.catan.island import PLACES, Place
from lobby.boards.sight import Sight


class Confirmation(Struct, frozen=True):
    move: str
    label: str
    victim: int | None = None
    note: str = ""


class Spot(Struct, frozen=True):
    place: Place
    name: str
    confirmations: list[Confirmation] = []
    """One, unless the robber has a choice of victims here."""


def spots(sight: Sight) -> dict[str, list[Spot]]:
    """For "road", "settlement", "city" and "robber", in reading order, if there are any."""
    names = sight.names.places
    verb = "Build" if sight.view["phase"] == "main" else "Place"
    found: dict[str, dict[str, Spot]] = {}
    for move in sight.legal_moves:
        match move.split(" ", 2):
            case ["build", kind, at]:
                confirmation = Confirmation(move, f"{verb} {kind}")
            case ["robber" as kind, at]:
                confirmation = Confirmation(move, "Move here")
            case ["robber" as kind, at, theft]:
                confirmation = _theft(sight, move, int(theft.removeprefix("steal ")))
            case _:
                continue
        spot = found.setdefault(kind, {}).setdefault(at, Spot(PLACES[at], names[at]))
        spot.confirmations.append(confirmation)
    return {
        kind: sorted(lit.values(), key=lambda spot: (spot.place.row, spot.place.column))
        for kind, lit in found.items()
    }


def _theft(sight: Sight, move: str, victim: int) -> Confirmation:
    cards, points = sight.view["hand_sizes"][victim], sight.view["points"][victim]
    note = f"{counted(cards, 'card')}, {counted(points, 'point')}"
    return Confirmation(move, f"Rob {sight.chairs[victim].name}", victim, note)
