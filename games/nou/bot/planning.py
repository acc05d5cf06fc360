"""How the strong bot values a play: by the run of cards that it starts, and what that leaves.

Values are in cards: one more in the hand costs 1. The weights were fitted in two-player games
against a player that lays any legal card.
"""

from collections.abc import Sequence
from operator import attrgetter

from games.core.shedding.guessing import HiddenHand, seats_in_turn
from games.nou.cards import DECK, JACK, KING, QUEEN, B, C, Card, Suit
from games.nou.legality import cards_following
from games.nou.moves import Play, plays_of
from games.nou.view import View

LINES = 120
"""About how many runs are looked at. This bounds the time, whatever the hand."""

WIN = 20.0
KEEPING = {JACK: 1.7, QUEEN: 0.8, KING: 2.4, B.rank: 3.6, C.rank: 2.4}
HOLDING_THE_SUIT = 0.6
EACH_SUIT = -1.8
EACH_RANK = -1.1
RIVAL_STUCK = 3.0
FOLLOWING_A_STUCK_RIVAL = 2.0
HAVING_TO_TAKE = -3.5
EACH_CARD_ACCEPTED = -0.5
# These two are divided by the size of the rival's hand.
RIVAL_STUCK_NEAR_THE_END = 1.9
EACH_CARD_GIVEN = 2.0


class Planner:
    def __init__(self, view: View) -> None:
        self.hand = view.hand
        self.attack = view.attack
        rivals, deck = seats_in_turn(view, view.direction), DECK * view.options.decks
        self.is_duel = len(rivals) == 1
        self.rival = HiddenHand(view, rivals[0], deck, attrgetter("suit"))

    def best(self, plays: Sequence[Play]) -> Play:
        lines = LINES // len(plays)
        return max(plays, key=lambda play: self._after(play, self.hand, self.attack, 0, lines))

    def _after(self, play: Play, before: list[Card], attack: int, given: int, lines: int) -> float:
        """The value of a play, in a run that has so far given the rival some cards."""
        card, suit, hand = play.card, play.suit, list(before)
        hand.remove(card)
        if not hand:
            return WIN
        attack += card.attack
        if card.rank == KING and self.is_duel:
            return self._going_again(hand, card, suit, given, lines)
        if not attack:
            return self._leaving(hand, card, suit, given)

        lands = self.rival.chance_of_none(cards_following(card, suit, True), given)
        if_answered = self._leaving(hand, card, suit, given)
        if self.is_duel:
            if_landed = self._going_again(hand, card, suit, given + attack, lines)
            if not any(held.attack for held in hand):
                if_answered += EACH_CARD_ACCEPTED * (attack + 2)
        else:
            if_landed = self._leaving(hand, card, suit, given + attack)
        return lands * if_landed + (1 - lands) * if_answered

    def _going_again(
        self, hand: list[Card], top: Card, suit: Suit, given: int, lines: int
    ) -> float:
        allowed = cards_following(top, suit, False)
        plays = [play for card in dict.fromkeys(hand) if card in allowed for play in plays_of(card)]
        if not 0 < len(plays) <= lines:
            return self._leaving(hand, top, suit, given) + (0 if plays else HAVING_TO_TAKE)
        lines = (lines - 1) // len(plays)
        return max(self._after(play, hand, 0, given, lines) for play in plays)

    def _leaving(self, hand: list[Card], top: Card, suit: Suit, given: int) -> float:
        """The value of ending the turn with this hand, and this card and suit for the rival."""
        allowed = cards_following(top, suit, False)
        stuck = self.rival.chance_of_none(allowed, given)
        suits = {card.suit for card in hand} - {None}
        return (
            sum(KEEPING.get(card.rank, 0) for card in hand)
            - len(hand)
            + HOLDING_THE_SUIT * (suit in suits)
            + EACH_SUIT * len(suits)
            + EACH_RANK * len({card.rank for card in hand if card.suit})
            + RIVAL_STUCK * stuck
            + RIVAL_STUCK_NEAR_THE_END * stuck / (self.rival.size + given)
            + FOLLOWING_A_STUCK_RIVAL * stuck * (not allowed.isdisjoint(hand))
            + EACH_CARD_GIVEN * given / self.rival.size
        )
