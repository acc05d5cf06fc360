"""What everyone may know of each player."""

from msgspec import Struct

from games.catan.rules.discards import SAFE_HAND
from lobby.boards.catan.news import Amounts, News
from lobby.boards.sight import Sight

COLOURS = ("red", "blue", "amber", "violet")


class Summary(Struct, frozen=True):
    seat: int
    name: str
    colour: str
    is_viewer: bool
    is_on_turn: bool
    has_left: bool
    points: int
    """The viewer's own include their hidden cards."""
    resources: int
    risks_discard: bool
    owes: int
    cards: int
    knights: int
    has_largest_army: bool
    road_length: int
    has_longest_road: bool
    pieces_left: Amounts
    harvest: Amounts
    holdings: tuple[tuple[str, str], ...]
    """Where their cities, settlements and roads stand, in words."""


def summaries(sight: Sight, news: News) -> list[Summary]:
    view = sight.view
    names = sight.names.places
    return [
        Summary(
            seat,
            chair.name,
            COLOURS[seat],
            is_viewer=seat == sight.seat,
            is_on_turn=seat == view["turn"] and view["phase"] != "over",
            has_left=seat in view["left"],
            points=view["own_points"] if seat == sight.seat else view["points"][seat],
            resources=view["hand_sizes"][seat],
            risks_discard=view["hand_sizes"][seat] > SAFE_HAND,
            owes=view["discards_owed"][seat],
            cards=view["card_counts"][seat],
            knights=view["knights"][seat],
            has_largest_army=view["largest_army"] == seat,
            road_length=view["road_lengths"][seat],
            has_longest_road=view["longest_road"] == seat,
            pieces_left=tuple(view["pieces_left"][seat].items()),
            harvest=news.harvests.get(seat, ()),
            holdings=tuple(
                (kind, "; ".join([names[at] for at in view[kind][seat]]))
                for kind in ("cities", "settlements", "roads")
                if view[kind][seat]
            ),
        )
        for seat, chair in enumerate(sight.chairs)
    ]
