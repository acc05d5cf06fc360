"""What everyone may know of each player."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.catan.rules.discards import SAFE_HAND
from lobby.boards.catan.gazetteer import place_names
from lobby.boards.catan.news import News
from lobby.boards.sight import Sight

COLOURS = ("red", "blue", "amber", "violet")


@dataclass(frozen=True)
class Summary:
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
    pieces_left: Mapping[str, int]
    harvest: Mapping[str, int]
    holdings: dict[str, str]
    """Where their cities, settlements and roads stand, in words."""


def summaries(sight: Sight, news: News) -> list[Summary]:
    view = sight.view
    names = place_names(view)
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
            pieces_left=view["pieces_left"][seat],
            harvest=news.harvests.get(seat, {}),
            holdings={
                kind: "; ".join(names[at] for at in view[kind][seat])
                for kind in ("cities", "settlements", "roads")
                if view[kind][seat]
            },
        )
        for seat, chair in enumerate(sight.chairs)
    ]
