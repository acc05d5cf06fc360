"""What a player looks up: the costs, the bank's stock, and the rolls against the expected."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from games.catan.board import pips
from games.catan.rules.dice import NEVER_DRAWN, OUTCOMES
from games.catan.view import View
from lobby.boards.catan.recent import Amounts
from lobby.boards.regions import Region

MACROS = "games/catan/almanac.jinja"
_HEIGHT = 60
_SPACING = 20


class Almanac(Region, frozen=True):
    costs: tuple[tuple[str, Amounts], ...]
    is_classic: bool
    points_to_win: int
    discard_limit: int
    has_dice_deck: bool
    macro = f"{MACROS}#almanac"


class Bank(Region, frozen=True):
    stock: Amounts
    deck_size: int | None
    """None in a game without development cards."""
    macro = f"{MACROS}#bank"


class DiceDeck(Region, frozen=True):
    totals: tuple[tuple[int, int], ...]
    """Each total, and how many of it are still in the deck."""
    macro = f"{MACROS}#dice_deck"

    @property
    def size(self) -> int:
        return sum(count for _total, count in self.totals)

    @property
    def shuffled_at(self) -> int:
        return NEVER_DRAWN


class Bar(Struct, frozen=True):
    total: int
    count: int
    expected: float
    x: int
    height: int
    expected_height: int


class RollChart(Region, frozen=True):
    rolls: tuple[int, ...]
    """How often each total has come up, beginning with 2."""
    macro = f"{MACROS}#roll_chart"

    @property
    def bars(self) -> list[Bar]:
        counts = dict(enumerate(self.rolls, 2))
        expected = {total: sum(self.rolls) * pips(total) / 36 for total in counts}
        scale = _HEIGHT / max(*self.rolls, *expected.values(), 1)
        return [
            Bar(
                total,
                count,
                round(expected[total], 1),
                x=index * _SPACING,
                height=round(count * scale),
                expected_height=round(expected[total] * scale),
            )
            for index, (total, count) in enumerate(counts.items())
        ]


def dice_left(view: View) -> int | None:
    return len(OUTCOMES) - len(view.dice_drawn) if view.dice_deck else None


def regions(view: View) -> Iterator[Region]:
    is_classic = view.rules == "classic"
    costs = tuple([(kind, tuple(cost.items())) for kind, cost in view.costs.items()])
    yield Almanac(
        "catan-almanac", costs, is_classic, view.points_to_win, view.discard_limit, view.dice_deck
    )
    if view.dice_deck:
        drawn = Counter(map(sum, view.dice_drawn))
        totals = Counter(map(sum, OUTCOMES))
        yield DiceDeck("catan-deck", tuple([(it, due - drawn[it]) for it, due in totals.items()]))
    yield Bank("catan-bank", tuple(view.bank.items()), view.deck_size if is_classic else None)
    yield RollChart("catan-chart", tuple(view.rolls.values()))
