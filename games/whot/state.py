"""A game of Whot as it stands."""

from enum import StrEnum
from functools import cached_property

import msgspec

from games.core.i18n import plazy
from games.core.shedding.state import SheddingState
from games.whot.cards import MOST_WHOTS, WHOT, Card, Shape, deck_with, total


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

    @property
    def number_option(self) -> str:
        """The option that moves a card's call to another number."""
        return f"{self}_number"


_CALL_WORDS = {
    Call.HOLD_ON: plazy("call", "Hold on!"),
    Call.PICK_TWO: plazy("call", "Pick two!"),
    Call.PICK_THREE: plazy("call", "Pick three!"),
    Call.SUSPENSION: plazy("call", "Suspension!"),
    Call.GENERAL_MARKET: plazy("call", "General market!"),
    Call.LAST_CARD: plazy("call", "Last card!"),
}
USUAL_NUMBERS = {
    Call.HOLD_ON: 1,
    Call.PICK_TWO: 2,
    Call.PICK_THREE: 5,
    Call.SUSPENSION: 8,
    Call.GENERAL_MARKET: 14,
}
PICKS = {Call.PICK_TWO: 2, Call.PICK_THREE: 3}


class HouseRules(msgspec.Struct, frozen=True, dict=True):
    """The options in force, which `options.py` declares and explains.

    Those with a default are missing from older snapshots.
    """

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
    knockout: bool = False
    doubles: bool = False
    whots: int = MOST_WHOTS
    hold_on_number: int = USUAL_NUMBERS[Call.HOLD_ON]
    pick_two_number: int = USUAL_NUMBERS[Call.PICK_TWO]
    pick_three_number: int = USUAL_NUMBERS[Call.PICK_THREE]
    suspension_number: int = USUAL_NUMBERS[Call.SUSPENSION]
    general_market_number: int = USUAL_NUMBERS[Call.GENERAL_MARKET]

    @property
    def deck(self) -> tuple[Card, ...]:
        return deck_with(self.whots)

    @property
    def numbers(self) -> dict[Call, int]:
        """The number of each call that is in force."""
        calls = USUAL_NUMBERS if self.rules == "nigerian" else ()
        return {call: getattr(self, call.number_option) for call in calls if getattr(self, call)}

    @cached_property
    def calls(self) -> dict[int, Call]:
        return {number: call for call, number in self.numbers.items()}

    @property
    def has_moved_calls(self) -> bool:
        return any(number != USUAL_NUMBERS[call] for number, call in self.calls.items())

    def call_of(self, card: Card) -> Call | None:
        return self.calls.get(card.number)

    def is_special(self, card: Card) -> bool:
        return card is WHOT or card.number in self.calls

    def can_start(self, card: Card) -> bool:
        """Whether the card may be the first of the pile."""
        return not self.is_special(card)


class Count(msgspec.Struct, frozen=True):
    """The hands at the end of a knock-out's round, which everyone has seen."""

    round: int
    hands: list[list[Card] | None]
    """None for a seat that was out already."""
    totals: list[int | None]
    ranking: list[int]
    """From the round's winner to the seat that it put out."""

    def copy(self) -> "Count":
        hands = [None if hand is None else list(hand) for hand in self.hands]
        return Count(self.round, hands, list(self.totals), list(self.ranking))


class State(SheddingState[Card], kw_only=True):
    house: HouseRules
    request: Shape | None = None
    pick: int = 0
    """The cards that the seat on turn owes."""
    hold_on: bool = False
    """The seat on turn has just called hold on."""
    round: int = 1
    count: Count | None = None
    """The latest."""

    def totals(self) -> list[int | None]:
        remaining = self.remaining
        return [total(hand) if seat in remaining else None for seat, hand in enumerate(self.hands)]
