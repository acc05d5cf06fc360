"""Each entrant's results on one line: against each other entrant, or round by round."""

from collections import defaultdict
from dataclasses import dataclass

from lobby.tournaments.models import Format
from lobby.tournaments.pages.report import Report, Row
from lobby.tournaments.states import TableState


@dataclass(frozen=True)
class Result:
    round: int
    table: TableState | None
    """None for a bye."""
    opponents: tuple[Row, ...] = ()


def is_by_opponent(report: Report) -> bool:
    """At a larger table, points are not won from any one opponent."""
    return report.tournament.format == Format.LEAGUE and report.tournament.table_size == 2


def results(report: Report) -> dict[tuple[int, int], list[Result]]:
    """By entrant's id and column. A column is a round's number, or an opponent's row's."""
    rows = {row.entrant.pk: row for row in report.rows}
    by_opponent = is_by_opponent(report)
    cells: dict[tuple[int, int], list[Result]] = defaultdict(list)
    for round_ in report.rounds:
        for entrant in round_.byes:
            column = rows[entrant.pk].number if by_opponent else round_.number
            cells[entrant.pk, column].append(Result(round_.number, None))
        for table in round_.tables:
            for entrant in table.entrants:
                others = tuple(rows[it.pk] for it in table.entrants if it is not entrant)
                column = others[0].number if by_opponent else round_.number
                cells[entrant.pk, column].append(Result(round_.number, table, others))
    return dict(cells)
