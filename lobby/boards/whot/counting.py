"""The hands of a knock-out's last round, as the table shows them during the next."""

from collections.abc import Mapping

from msgspec import Struct

from games.whot.events import Counted, KnockedOut
from games.whot.knockout import decider
from games.whot.state import Count
from games.whot.view import View
from lobby.boards.regions import Region
from lobby.boards.shedding import Face
from lobby.boards.sight import Sight


class CountedHand(Struct, frozen=True):
    name: str
    cards: tuple[Face, ...]
    total: int
    is_out: bool


class CountSheet(Region, frozen=True):
    round: int
    hands: tuple[CountedHand, ...]
    """The best first."""
    verdict: str
    is_open: bool
    macro = "games/whot/regions.jinja#count"


def count_sheet(sight: Sight[View], count: Count, faces: Mapping[str, Face]) -> CountSheet:
    loser, is_open = count.ranking[-1], _is_news(sight, count)
    hands = tuple(
        CountedHand(
            sight.names.label(seat),
            tuple(faces[card] for card in count.hands[seat] or ()),
            count.totals[seat] or 0,
            seat == loser,
        )
        for seat in count.ranking
    )
    verdict = KnockedOut(loser, len(hands), decider(count)).sentence(sight.names)
    # A reader may have opened or closed it. Under a new id it is as the server says again.
    key = f"count-{count.round}-new" if is_open else f"count-{count.round}"
    return CountSheet(key, count.round, hands, verdict, is_open)


def _is_news(sight: Sight[View], count: Count) -> bool:
    """For a player, until they move. For one who watches, until the turn has gone round."""
    seat = sight.seat
    if sight.view.over:
        return count.round == sight.view.round
    if seat is None or seat in sight.view.out_of_play:
        since = sight.latest - len(count.ranking)
    else:
        since = sight.chairs[seat].last_move - 1
    return any(isinstance(it, Counted) for step in sight.steps_after(since) for it in step.events)
