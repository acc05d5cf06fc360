"""The legal moves of a turn, sorted by card and place, for the scripts and as plain forms."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import cast

from msgspec import Struct

from games.gwent.cards import RowName
from games.gwent.moves import UseLeader
from games.gwent.notation import parse_move
from games.gwent.view import View
from lobby.boards.gwent.faces import ShownCard, held
from lobby.boards.gwent.wording import describe_place, describe_target

LEADER = "leader"

Targets = tuple[str, ...]
"""Each as a move names it, such as "enemy melee 2". Empty where none is chosen."""

Offers = dict[str, dict[Targets, list[str]]]
"""Under "play CARD" or "leader": each choice of targets, and the places that have it, such as
"melee 1". A spell or a leader has the one place ""."""

Option = tuple[str, str]
"""A part of the move's text, and its label."""


class PackedOffers(Struct, frozen=True, array_like=True):
    """For plan.js. Most cards share their places and targets, so each list is sent once."""

    moves: tuple[tuple[str, int, int], ...]
    """How a move begins, and where in `lists` its places and its targets are."""
    lists: tuple[tuple[str, ...], ...]


class Way(Struct, frozen=True):
    """Any of these places goes with any of these targets."""

    places: tuple[Option, ...]
    targets: tuple[Option, ...]


class MoveForm(Struct, frozen=True):
    opening: str
    card: ShownCard
    ways: tuple[Way, ...]


def offers_in(legal_moves: Iterable[str]) -> Offers:
    aims: dict[str, list[str]] = defaultdict(list)
    for move in legal_moves:
        stem, _, target = move.partition(" target ")
        aims[stem].append(target)
    offers: Offers = defaultdict(dict)
    for stem, targets in aims.items():
        words = stem.split()
        if words[0] in ("play", LEADER):
            choice = tuple(targets) if targets[0] else ()
            offers[" ".join(words[:2])].setdefault(choice, []).append(" ".join(words[2:]))
    return dict(offers)


def packed(offers: Offers) -> PackedOffers:
    lists: dict[tuple[str, ...], int] = {}

    def numbered(words: Iterable[str]) -> int:
        return lists.setdefault(tuple(words), len(lists))

    moves = tuple(
        (opening, numbered(places), numbered(targets))
        for opening, ways in offers.items()
        for targets, places in ways.items()
    )
    return PackedOffers(moves, tuple(lists))


def move_forms(view: View, offers: Offers) -> tuple[MoveForm, ...]:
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

    return tuple(
        MoveForm(
            opening,
            held(view.leader if opening == LEADER else opening.split()[1], view.rules_version),
            tuple(
                Way(tuple(place(it) for it in places if it), tuple(map(target, targets)))
                for targets, places in ways.items()
            ),
        )
        for opening, ways in offers.items()
    )
