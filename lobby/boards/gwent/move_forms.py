"""The forms that play a card or use the leader on a page with no script."""

from dataclasses import dataclass
from functools import cache
from typing import cast

from games.core.game import View
from games.gwent.cards import RowName
from games.gwent.moves import UseLeader
from games.gwent.notation import parse_move
from lobby.boards.gwent.offers import LEADER, Offers
from lobby.boards.gwent.pieces import Piece, held
from lobby.boards.gwent.wording import describe_place, describe_target

Option = tuple[str, str]
"""A part of the move's text, and its label."""


@dataclass(frozen=True)
class Way:
    """Any of these places goes with any of these targets."""

    places: list[Option]
    targets: list[Option]


@dataclass(frozen=True)
class MoveForm:
    opening: str
    piece: Piece
    ways: list[Way]


def move_forms(view: View, offers: Offers) -> list[MoveForm]:
    @cache
    def place(text: str) -> Option:
        row, number = text.split()
        return text, describe_place(view, cast(RowName, row), int(number))

    @cache
    def target(text: str) -> Option:
        aimed = parse_move(f"{LEADER} target {text}")
        assert isinstance(aimed, UseLeader)
        assert aimed.target
        return f"target {text}", describe_target(view, aimed.target)

    def piece(opening: str) -> Piece:
        card = view["leaders"][view["seat"]] if opening == LEADER else opening.split()[1]
        return held(card, view["rules_version"])

    return [
        MoveForm(
            opening,
            piece(opening),
            [
                Way([place(text) for text in places if text], [target(text) for text in targets])
                for targets, places in ways.items()
            ],
        )
        for opening, ways in offers.items()
    ]
