"""A game of Whot as it stands."""

from enum import StrEnum

import msgspec

from games.core.i18n import plazy
from games.core.shedding.state import SheddingState
from games.whot.cards import WHOT, Card, Shape, total


class Call(StrEnum):
    """What players say aloud. A card's call has the name of the option that turns it on."""

    HOLD_ON = "hold_on"
    PICK_TWO = "pick_two"
    PICK_THREE = "pick_three"
    SUSPENSION = "suspension"
    GENERAL_MARKET = "general_market"
    LAST_CARD = "last_card"

    @property
    def words(self) -> str:
        """ "Hold on!"."""
        return str(_CALL_WORDS[self])


_CALL_WORDS = {
    Call.HOLD_ON: plazy("call", "Hold on!"),
    Call.PICK_TWO: plazy("call", "Pick two!"),
    Call.PICK_THREE: plazy("call", "Pick three!"),
    Call.SUSPENSION: plazy("call", "Suspension!"),
    Call.GENERAL_MARKET: plazy("call", "General market!"),
    Call.LAST_CARD: plazy("call", "Last card!"),
}
CALLS = {
    1: Call.HOLD_ON,
    2: Call.PICK_TWO,
    5: Call.PICK_THREE,
    8: Call.SUSPENSION,
    14: Call.GENERAL_MARKET,
}
PICKS = {Call.PICK_TWO: 2, Call.PICK_THREE: 3}


class HouseRules(msgspec.Struct, frozen=True):
    """The options in force, which `options.py` declares and explains."""

    rules: str
    hand_size: int
    hold_on: bool
    pick_two: bool
    pick_three: bool
    suspension: bool
    general_market: bool
    stack: bool
    defend: bool
    whot_defends: bool
    hold_on_any: bool
    again_after_market: bool
    finish_on_special: bool
    last_card: bool
    tender: bool

    def call_of(self, card: Card) -> Call | None:
        call = CALLS.get(card.number)
        return call if call and self.rules == "nigerian" and getattr(self, call) else None

    def is_special(self, card: Card) -> bool:
        return card is WHOT or self.call_of(card) is not None


class State(SheddingState[Card], kw_only=True):
    house: HouseRules
    request: Shape | None = None
    pick: int = 0
    """The cards that the seat on turn owes."""
    hold_on: bool = False
    """The seat on turn has just laid a 1."""

    def totals(self) -> list[int | None]:
        return [None if seat in self.left else total(hand) for seat, hand in enumerate(self.hands)]
