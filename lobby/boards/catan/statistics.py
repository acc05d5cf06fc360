"""What each player produced, traded and lost."""

from collections import defaultdict
from collections.abc import Iterable

from games.catan.board import pips
from games.catan.events.building import Built, Monopolised
from games.catan.events.dice import Blocked, Discarded, Produced, Rolled, Stole
from games.catan.events.trade import BankTraded, Traded
from games.catan.view import View
from games.core.events import Event, Left
from games.core.i18n import _, pgettext
from lobby.boards.statistics import Statistics


def statistics(view: View, events: Iterable[Event]) -> list[Statistics]:
    cards = count_cards(view, events)
    return [
        Statistics(
            _("Cards from the dice"),
            [
                (pgettext("cards", "Expected"), [round(it) for it in cards["expected"]]),
                (pgettext("cards", "Produced"), cards["produced"]),
                (pgettext("cards", "Blocked"), cards["blocked"]),
            ],
            _(
                "Expected is what a player's numbers give on average in as many rolls, "
                "with no robber. Blocked is what the robber kept from them."
            ),
        ),
        Statistics(
            _("Cards traded"),
            [
                (pgettext("cards", "To players"), cards["to players"]),
                (pgettext("cards", "From players"), cards["from players"]),
                (pgettext("cards", "To the bank"), cards["to the bank"]),
                (pgettext("cards", "From the bank"), cards["from the bank"]),
            ],
        ),
        Statistics(
            _("Cards lost and taken"),
            [
                (pgettext("cards lost", "To the robber"), cards["robbed"]),
                (pgettext("cards lost", "To sevens"), cards["discarded"]),
                (pgettext("cards lost", "To monopolies"), cards["monopolised"]),
                (pgettext("cards", "Taken from others"), cards["taken"]),
            ],
        ),
    ]


def count_cards(view: View, events: Iterable[Event]) -> dict[str, list[float]]:
    """By seat. The cards for the second settlement come of no roll, and are left out."""
    board, players, has_rolled = view.board, len(view.points), False
    cards: dict[str, list[float]] = defaultdict(lambda: [0] * players)
    own_pips = [0] * players
    for event in events:
        match event:
            case Built(seat=seat, piece="settlement" | "city", at=at):  # Each adds one share.
                fields = board.island.corner_fields[board.island.corner_at[at]]
                own_pips[seat] += sum(pips(board.numbers[field]) for field in fields)
            case Left(seat=seat):
                own_pips[seat] = 0
            case Rolled():
                has_rolled = True
                for seat in range(players):
                    cards["expected"][seat] += own_pips[seat] / 36
            case Produced(seat=seat, yields=yields) if has_rolled:
                cards["produced"][seat] += sum(it.count for it in yields)
            case Blocked(seat=seat, yields=yields):
                cards["blocked"][seat] += sum(it.count for it in yields)
            case Traded(seat=seat, partner=partner, give=give, take=take):
                for giver, taker, goods in (seat, partner, give), (partner, seat, take):
                    cards["to players"][giver] += sum(goods.values())
                    cards["from players"][taker] += sum(goods.values())
            case BankTraded(seat=seat, give=give, take=take):
                cards["to the bank"][seat] += sum(give.values())
                cards["from the bank"][seat] += sum(take.values())
            case Stole(seat=seat, victim=victim):
                cards["robbed"][victim] += 1
                cards["taken"][seat] += 1
            case Discarded(seat=seat, goods=goods):
                cards["discarded"][seat] += sum(goods.values())
            case Monopolised(seat=seat, taken=taken):
                cards["taken"][seat] += sum(taken)
                for victim, count in enumerate(taken):
                    cards["monopolised"][victim] += count
    return cards
