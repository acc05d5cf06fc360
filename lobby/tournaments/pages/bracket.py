"""A knock-out as columns of boxes, with the rounds that are still to come."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lobby.tournaments import pairing
from lobby.tournaments.pages.report import Report
from lobby.tournaments.pairing.seats import table_sizes
from lobby.tournaments.states import RoundState, TableState

BOXES_A_PAGE = 16


@dataclass(frozen=True)
class Box:
    players: Sequence[int]
    """Entrants' ids. In a round to come, each may stand in for whoever wins their table."""
    unknown: frozenset[int] = frozenset()
    through: Sequence[int] = ()
    is_decided: bool = False
    tables: Sequence[TableState] = ()
    """The first match and its replays."""

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


Column = list[Box]


def columns_of(report: Report) -> list[Column]:
    draw = report.state.draw
    columns = [list(_boxes(draw, it)) for it in report.rounds]
    if not report.tournament.is_over:
        to_come = _pairs_to_come if draw.table_size == 2 else _tables_to_come
        columns += to_come(draw, columns[-1])
    return _lined_up(draw, columns) if draw.table_size == 2 else columns


def page_count(columns: Sequence[Column]) -> int:
    return -(-len(columns[0]) // BOXES_A_PAGE)


def page_of(columns: Sequence[Column], number: int) -> list[Column]:
    """The same share of each column, so that a page shows who feeds whom."""
    pages = page_count(columns)

    def share(column: Column) -> Column:
        start, end = (number - 1) * len(column) // pages, number * len(column) // pages
        return column[start : max(end, start + 1)]

    return [share(column) for column in columns]


def page_with(columns: Sequence[Column], entrant_id: int) -> int:
    """The page that shows their box in the first column, or else the first page."""
    for number in range(1, page_count(columns) + 1):
        first = page_of(columns[:1], number)[0]
        if any(entrant_id in box.players for box in first):
            return number
    return 1


def _boxes(draw: pairing.Draw, round_: RoundState) -> Iterator[Box]:
    played = draw.played[round_.number - 1]
    states = {id(table.result): table for table in round_.tables}
    for tie in pairing.ties_of(draw, played):
        yield Box(
            sorted(tie.tables[0].players, key=draw.seeds.__getitem__),
            through=tie.through,
            is_decided=not tie.undecided,
            tables=[states[id(table)] for table in tie.tables],
        )
    yield from (Box([it], through=[it], is_decided=True) for it in played.byes)


def _pairs_to_come(draw: pairing.Draw, last: Column) -> Iterator[Column]:
    """The bracket is fixed, so any results will show who can meet whom."""
    earlier, unknown = list(draw.played[:-1]), set[int]()
    while True:
        tables, byes = [], list[int]()
        for box in last:
            if box.is_bye:
                byes.extend(box.players)
                continue
            ranked = sorted(box.players, key=lambda it: (it not in box.through, it in draw.out))
            places = {player: place for place, player in enumerate(ranked, 1)}
            absent = frozenset(box.players if box.is_decided and not box.through else ())
            tables.append(pairing.Table(tuple(box.players), places, absent))
            unknown.update(() if box.is_decided else box.players)
        earlier.append(pairing.Round(tuple(tables), tuple(byes)))
        following = pairing.next_round(replace(draw, played=tuple(earlier)))
        if following is None:
            return
        groups = [*(it.players for it in following.tables), *([it] for it in following.byes)]
        last = [
            Box(sorted(it, key=draw.seeds.__getitem__), frozenset(unknown.intersection(it)))
            for it in groups
        ]
        yield last


def _tables_to_come(draw: pairing.Draw, last: Column) -> Iterator[Column]:
    """Larger tables are drawn anew for each round, so only their sizes are known."""
    sizes = [len(box.players) for box in last]
    while len(sizes) > 1:
        left = sum(max(min(draw.table_size // 2, size - 1), 1) for size in sizes)
        if not (sizes := table_sizes(left, draw.table_size, draw.smallest_table)):
            return
        sizes += [1] * (left - sum(sizes))
        yield [Box(range(size), frozenset(range(size))) for size in sizes]


def _lined_up(draw: pairing.Draw, columns: list[Column]) -> list[Column]:
    """Each box beside the one that it leads to, and the side of the better seed above."""
    best = dict(draw.seeds)
    bests = []
    for column in columns:
        for box in column:
            best |= dict.fromkeys(box.players, min(best[it] for it in box.players))
        bests.append(dict(best))
    lined_up: list[Column] = []
    leads_to: dict[int, int] = {}
    for column, best in zip(reversed(columns), reversed(bests), strict=True):
        keys = [
            (min(leads_to.get(it, len(column)) for it in box.players), best[box.players[0]], index)
            for index, box in enumerate(column)
        ]
        lined_up.insert(0, [column[index] for *_, index in sorted(keys)])
        leads_to = {it: row for row, box in enumerate(lined_up[0]) for it in box.players}
    return lined_up
