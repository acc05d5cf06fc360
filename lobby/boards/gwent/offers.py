"""The legal moves of a turn, sorted by card and place. There can be a thousand of them."""

from collections import defaultdict
from collections.abc import Iterable

LEADER = "leader"

Targets = tuple[str, ...]
"""Each as a move names it, such as "enemy melee 2". Empty where none is chosen."""

Offers = dict[str, dict[Targets, list[str]]]
"""Under "play CARD" or "leader": each choice of targets, and the places that have it, such as
"melee 1". A spell or a leader has the one place ""."""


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


def packed(offers: Offers) -> dict[str, object]:
    """For offers.js. Most cards share their lists, so each list is sent once and then numbered."""
    lists: dict[tuple[str, ...], int] = {}

    def numbered(words: Iterable[str]) -> int:
        return lists.setdefault(tuple(words), len(lists))

    moves = {
        opening: [(numbered(places), numbered(targets)) for targets, places in ways.items()]
        for opening, ways in offers.items()
    }
    return {"moves": moves, "lists": list(lists)}
