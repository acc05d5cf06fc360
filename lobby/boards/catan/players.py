"""What everyone may know of each player."""

from collections.abc import Iterator

from games.catan.view import PiecesLeft, View
from games.catan.words import COLOUR_TITLES
from lobby.boards.catan.place_names import place_names
from lobby.boards.catan.recent import Amounts, RecentMoves
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

MACROS = "games/catan/players.jinja"


class Summary(Region, frozen=True):
    seat: int
    name: str
    is_viewer: bool
    is_on_turn: bool
    has_paired_turn: bool
    has_left: bool
    points: int
    points_to_win: int
    macro = f"{MACROS}#summary"

    @property
    def colour(self) -> str:
        return str(COLOUR_TITLES[self.seat])


class Stats(Region, frozen=True):
    cards: int
    knights: int
    has_largest_army: bool
    road_length: int
    has_longest_road: bool
    is_classic: bool
    macro = f"{MACROS}#stats"


class HandSize(Region, frozen=True):
    count: int
    risks_discard: bool
    macro = f"{MACROS}#hand_size"


class Supply(Region, frozen=True):
    left: PiecesLeft
    macro = f"{MACROS}#supply"


class Harvest(Region, frozen=True):
    """What the last roll brought the player, or takes from them."""

    gained: Amounts
    owes: int
    macro = f"{MACROS}#harvest"


class Holdings(Region, frozen=True):
    """Where the player's pieces stand, in words for a screen reader."""

    cities: tuple[str, ...]
    settlements: tuple[str, ...]
    roads: tuple[str, ...]
    macro = f"{MACROS}#holdings"


def regions(sight: Sight[View], recent: RecentMoves) -> Iterator[Region]:
    view, places = sight.view, place_names(sight.view).titles
    for seat, name in enumerate(sight.names.seats):
        key, held = f"catan-seat-{seat}", view.hand_sizes[seat]
        is_on_turn = seat == view.turn and view.phase != "over"
        yield Summary(
            key,
            seat,
            name,
            is_viewer=seat == sight.seat,
            is_on_turn=is_on_turn,
            has_paired_turn=is_on_turn and view.paired,
            has_left=seat in view.left,
            points=view.known_points(seat),
            points_to_win=view.points_to_win,
        )
        yield Stats(
            f"{key}-stats",
            cards=view.card_counts[seat],
            knights=view.knights[seat],
            has_largest_army=view.largest_army == seat,
            road_length=view.road_lengths[seat],
            has_longest_road=view.longest_road == seat,
            is_classic=view.rules == "classic",
        )
        yield HandSize(f"{key}-stats-hand", held, held > view.discard_limit)
        yield Supply(f"{key}-supply", view.pieces_left[seat])
        yield Harvest(f"{key}-harvest", recent.harvests.get(seat, ()), view.discards_owed[seat])
        yield Holdings(
            f"{key}-holdings",
            cities=tuple([places[at] for at in view.cities[seat]]),
            settlements=tuple([places[at] for at in view.settlements[seat]]),
            roads=tuple([places[at] for at in view.roads[seat]]),
        )
