"""The cards at the start: dealt, or as a position sets them."""

from collections.abc import Callable, Sequence
from typing import Generic, TypedDict

import msgspec

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.i18n import _
from games.core.shedding.state import CardT, Lacks, sorted_hand


class Layout(TypedDict, Generic[CardT]):
    """The fields with which every `SheddingState` starts."""

    players: int
    hands: list[list[CardT]]
    stock: list[CardT]
    pile: list[CardT]
    lacks: list[Lacks]


def _layout(hands: list[list[CardT]], stock: list[CardT], pile: list[CardT]) -> Layout[CardT]:
    lacks = [Lacks() for _hand in hands]
    return Layout(players=len(hands), hands=hands, stock=stock, pile=pile, lacks=lacks)


class Position(msgspec.Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    top: str
    draw: list[str] = []
    pile: list[str] = []

    def lay_out(self, players: int, find_card: Callable[[str], CardT | None]) -> Layout[CardT]:
        def read(text: str) -> CardT:
            if (card := find_card(text)) is None:
                why = _("The position names {given}, which is not a card.", given=repr(text)[:40])
                raise SetupError(why)
            return card

        if len(self.hands) != players:
            why = _("The position needs {count} hands, and has {given}.")
            raise SetupError(why.format(count=players, given=len(self.hands)))
        if not all(self.hands):
            raise SetupError(_("Each of the position's hands needs at least one card."))
        return _layout(
            hands=[sorted_hand(map(read, hand)) for hand in self.hands],
            stock=[read(text) for text in reversed(self.draw)],
            pile=[read(text) for text in (*self.pile, self.top)],
        )


def deal(
    deck: Sequence[CardT],
    players: int,
    hand_size: int,
    can_start: Callable[[CardT], bool],
    chance: Chance,
) -> Layout[CardT]:
    """The pile is started first, since the hands might take every card that can start it."""
    stock = list(deck)
    chance.shuffle(stock)
    while not can_start(starter := stock.pop()):
        stock.insert(0, starter)
    hands = [sorted_hand(stock.pop() for _card in range(hand_size)) for _seat in range(players)]
    return _layout(hands, stock, [starter])
