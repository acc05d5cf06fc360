"""Knock-out rounds. Who goes on is read from the last round alone, so earlier ones can change."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle

from lobby.partition import Groups
from lobby.tournaments.pairing import grouping, seats
from lobby.tournaments.pairing.draw import Draw, Round, Table

MOST_ATTEMPTS = 3
"""After this many matches with no decision, the better seed goes on."""


@dataclass(frozen=True)
class Tie:
    """One box of the bracket: a table, and its replays."""

    tables: tuple[Table, ...]
    through: tuple[int, ...]
    undecided: tuple[int, ...]
    """They are playing for the places that are left, or must play again."""


def ties_of(draw: Draw, round_: Round) -> list[Tie]:
    chains: list[list[Table]] = []
    chain_of: dict[int, list[Table]] = {}
    for table in round_.tables:
        if table.players[0] not in chain_of:
            chains.append([])
            chain_of |= dict.fromkeys(table.players, chains[-1])
        chain_of[table.players[0]].append(table)
    is_final = len(chains) == 1 and not round_.byes
    most = 1 if is_final else draw.table_size // 2
    return [_decided(draw, chain, min(most, len(chain[0].players) - 1)) for chain in chains]


def replays(draw: Draw) -> tuple[Table, ...]:
    drawn = [
        tie.undecided
        for round_ in draw.played[-1:]
        for tie in ties_of(draw, round_)
        if tie.undecided and tie.tables[-1].places is not None
    ]
    return seats.seated(draw, drawn).tables


def next_round(draw: Draw) -> Round | None:
    left = _through(draw, draw.played[-1]) if draw.played else set(draw.entrants)
    players = [player for player in draw.active if player in left]
    if len(players) < draw.smallest_table:
        return None
    return _of_pairs(draw, players) if draw.table_size == 2 else _of_larger_tables(draw, players)


def progress(draw: Draw) -> dict[int, tuple[float, ...]]:
    """How far each has come, the higher the better."""
    merits: dict[int, tuple[float, ...]] = dict.fromkeys(draw.entrants, (0,))
    for number, round_ in enumerate(draw.played, 1):
        for player in round_.byes:
            merits[player] = number, 2 - (player in draw.out), 0
        for tie in ties_of(draw, round_):
            first = tie.tables[0]
            is_final = len(tie.tables) == len(round_.tables) and not round_.byes
            still_playing = tie.undecided if number == len(draw.played) else ()
            for player in first.players:
                is_in = player in tie.through or player in still_playing
                # A champion stays one, though they leave the site.
                has_left = player in draw.out and not is_final
                merits[player] = number, (2 - has_left) * is_in, -_rank(first, player, is_in)
    return merits


def _rank(table: Table, player: int, is_in: bool) -> int:
    """Those who are still in are equal, and so are all who came last."""
    if is_in:
        return 0
    places = table.places or {}
    if len(table.players) == 2 or player not in places:
        return len(table.players)
    return sum(place <= places[player] for place in places.values())


def _decided(draw: Draw, chain: list[Table], spots: int) -> Tie:
    through: list[int] = []
    level = list(chain[0].players)
    for table in chain:
        if table.places is None:
            return Tie(tuple(chain), tuple(through), tuple(level))
        level = [player for player in level if player not in table.absent]
        contenders = [it for it in level if it in table.players or it not in draw.out]
        places = table.places
        # A replay says nothing of those who are level again because the first match was voided.
        if len(level) > spots - len(through) > 0 and set(contenders) <= set(places):
            level = sorted(contenders, key=places.__getitem__)
            last = places[level[: spots - len(through)][-1]]
            through += [player for player in level if places[player] < last]
            level = [player for player in level if places[player] == last]
    if len(level) > spots - len(through):
        level = sorted(level, key=lambda player: (player in draw.out, draw.seeds[player]))
        staying = [player for player in level if player not in draw.out]
        can_play = len(staying) >= draw.smallest_table and len(chain) < MOST_ATTEMPTS
        if can_play and len(staying) > spots - len(through):
            return Tie(tuple(chain), tuple(through), tuple(staying))
    return Tie(tuple(chain), tuple([*through, *level][:spots]), ())


def _through(draw: Draw, round_: Round) -> set[int]:
    return {*round_.byes, *(player for tie in ties_of(draw, round_) for player in tie.through)}


def _of_pairs(draw: Draw, players: list[int]) -> Round:
    """A fixed bracket: the winner takes over the better slot, and the best seeds have the byes."""
    slots = dict(draw.seeds)
    for round_ in draw.played:
        folded = _folded(slots, round_.players)
        for table in round_.tables:
            better = min(table.players, key=slots.__getitem__)
            folded |= dict.fromkeys(table.players, folded[better])
        slots = folded
    folded, boxes = _folded(slots, players), defaultdict(list)
    for player in sorted(players, key=lambda player: (_row(folded[player]), slots[player])):
        boxes[folded[player]].append(player)
    pairs = grouping.swapped(draw, [box for box in boxes.values() if len(box) == 2], fixed=1)
    return seats.seated(draw, pairs, [box[0] for box in boxes.values() if len(box) == 1])


def _folded(slots: dict[int, int], players: Iterable[int]) -> dict[int, int]:
    """Fold the bracket, first slot onto last, until some two share a slot."""
    slots = {player: slots[player] for player in players}
    while len(set(slots.values())) == len(slots):
        last = 2 ** max(slots.values()).bit_length() - 1
        slots = {player: min(slot, last - slot) for player, slot in slots.items()}
    return slots


def _row(slot: int) -> list[int]:
    """Sorts slots as a bracket is drawn: the slots passed on the way from the final to this one."""
    path = []
    while slot:
        path.append(slot)
        slot = 2 ** slot.bit_length() - 1 - slot
    return [-step for step in reversed(path)]


def _of_larger_tables(draw: Draw, players: list[int]) -> Round:
    """Seeds are dealt to and fro across the tables, so that those are equally strong."""
    sizes = seats.table_sizes(len(players), draw.table_size, draw.smallest_table)
    spare = len(players) - sum(sizes)
    groups: Groups = [[] for _ in sizes]
    to_and_fro = cycle([*range(len(sizes)), *reversed(range(len(sizes)))])
    for player in players[spare:]:
        groups[next(to_and_fro)].append(player)
    return seats.seated(draw, grouping.untangled(draw, groups), players[:spare])
