"""How the strong bot values a play: by the run of cards that it starts, and what that leaves.

Values are in cards: one more in the hand costs 1. The weights were fitted in two-player games
against a player that lays any legal card.
"""

from collections.abc import Sequence
from operator import attrgetter

from games.core.shedding.guessing import HiddenHand, seats_in_turn
from games.whot.cards import WHOT, Card, Shape, total
from games.whot.legality import Demand, cards_meeting, doubles_in
from games.whot.moves import Play
from games.whot.state import PICKS, Call
from games.whot.view import View

LINES = 120
"""About how many runs are looked at. This bounds the time, whatever the hand."""

WIN = 20.0
KEEPING = {
    Call.HOLD_ON: 0.3,
    Call.PICK_TWO: 1.5,
    Call.PICK_THREE: 0.6,
    Call.SUSPENSION: -1.1,
    Call.GENERAL_MARKET: 2.6,
}
KEEPING_A_WHOT = 1.6
HOLDING_ANY_WHOT = 1.4
HOLDING_THE_SHAPE = 2.0
EACH_SHAPE = -3.0
EACH_NUMBER = -1.8
RIVAL_STUCK = 1.6
FOLLOWING_A_STUCK_RIVAL = 1.6
GOING_TO_MARKET = -0.6
EACH_CARD_PICKED = -1.2
NO_CARD_TO_FINISH_ON = -6.0
# These two are divided by the size of the rival's hand, and the third by that of the market.
EACH_CARD_GIVEN = 1.1
EACH_CALL_UNUSED = -1.0
EACH_POINT_IN_A_TENDER = -3.0
# This one is divided by the size of the shortest other hand.
EACH_POINT_IN_A_KNOCKOUT = -0.5


class Planner:
    def __init__(self, view: View) -> None:
        self.house = view.house
        self.hand = view.hand
        self.calls = {card: call for card in self.hand if (call := self.house.call_of(card))}
        self.market_size = view.draw_size
        rivals = seats_in_turn(view)
        self.is_duel = len(rivals) == 1
        self.must_shed_points = self.house.knockout and not self.is_duel
        self.shortest_hand = min(view.hand_sizes[seat] for seat in rivals)
        self.rival = HiddenHand(view, rivals[0], self.house.deck, attrgetter("shape"))

    def best(self, plays: Sequence[Play]) -> Play:
        lines = LINES // len(plays)
        return max(plays, key=lambda play: self._after(play, self.hand, 0, lines))

    def _after(self, play: Play, before: list[Card], given: int, lines: int) -> float:
        """The value of a play, in a run that has so far given the rival some cards."""
        card, house, hand = play.second or play.card, self.house, list(before)
        for laid in play.cards:
            hand.remove(laid)
        if not hand:
            return WIN if house.finish_on_special or not house.is_special(card) else 0.0
        demand = Demand(play.request, None) if play.request else Demand(card.shape, card.number)
        call = self.calls.get(card)
        if call in PICKS:
            return self._after_pick(PICKS[call], hand, demand, given, lines)
        if call is Call.HOLD_ON and not house.hold_on_any:
            return self._going_again(hand, Demand(card.shape, None), given, lines)
        if call is Call.GENERAL_MARKET:
            given += 1
        if (
            call is Call.HOLD_ON
            or (call is Call.SUSPENSION and self.is_duel)
            or (call is Call.GENERAL_MARKET and house.again_after_market)
        ):
            return self._going_again(hand, demand, given, lines)
        return self._leaving(hand, demand, given)

    def _after_pick(
        self, pick: int, hand: list[Card], demand: Demand, given: int, lines: int
    ) -> float:
        defence = Demand(
            None, demand.number if self.house.defend else None, self.house.whot_defends
        )
        defences = cards_meeting(defence)
        lands = self.rival.chance_of_none(defences, given)
        if_defended = self._leaving(hand, demand, given)
        if self.is_duel:
            if_landed = self._going_again(hand, demand, given + pick, lines)
            if defences.isdisjoint(hand):
                if_defended += EACH_CARD_PICKED * pick * (2 if self.house.stack else 1)
        else:
            if_landed = self._leaving(hand, demand, given + pick)
        return lands * if_landed + (1 - lands) * if_defended

    def _going_again(self, hand: list[Card], demand: Demand, given: int, lines: int) -> float:
        allowed = cards_meeting(demand)
        plays = [Play(card) for card in hand if card in allowed and card is not WHOT]
        if WHOT in hand:
            shapes = dict.fromkeys(card.shape for card in hand if card.shape) or [Shape.STAR]
            plays += [Play(WHOT, shape) for shape in shapes]
        if self.house.doubles:
            pairs = doubles_in(hand, allowed, self.house)
            plays += [Play(card, second=second) for card, second in pairs]
        stopping = self._leaving(hand, demand, given) + GOING_TO_MARKET
        if not 0 < len(plays) <= lines:
            return stopping
        lines = (lines - 1) // len(plays)
        return max(stopping, *(self._after(play, hand, given, lines) for play in plays))

    def _leaving(self, hand: list[Card], demand: Demand, given: int) -> float:
        """The value of ending the turn with this hand, and this demand on the rival."""
        allowed = cards_meeting(demand)
        stuck = self.rival.chance_of_none(allowed, given)
        shapes = {card.shape for card in hand} - {None}
        calls = [self.calls[card] for card in hand if card in self.calls]
        whots = hand.count(WHOT)
        value = (
            sum(KEEPING[call] for call in calls)
            - len(hand)
            + KEEPING_A_WHOT * whots
            + HOLDING_ANY_WHOT * (whots > 0)
            + HOLDING_THE_SHAPE * (demand.shape in shapes)
            + EACH_SHAPE * len(shapes)
            + EACH_NUMBER * len({card.number for card in hand if card.shape})
            + RIVAL_STUCK * stuck
            + FOLLOWING_A_STUCK_RIVAL * stuck * (not allowed.isdisjoint(hand))
            + EACH_CARD_GIVEN * given / self.rival.size
            + EACH_CALL_UNUSED * len(calls) / (self.rival.size + given)
        )
        if not self.house.finish_on_special and len(calls) + whots == len(hand):
            value += NO_CARD_TO_FINISH_ON - KEEPING_A_WHOT * whots
        if self.house.tender:
            value += EACH_POINT_IN_A_TENDER * total(hand) / (1 + self.market_size)
        if self.must_shed_points:
            value += EACH_POINT_IN_A_KNOCKOUT * total(hand) / self.shortest_hand
        return value
