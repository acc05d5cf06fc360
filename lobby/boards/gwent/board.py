"""The whole table, worked out for one viewer."""

from collections import Counter
from dataclasses import dataclass

import msgspec
from django.utils.functional import cached_property

from games.gwent.catalogue import card_set
from lobby.boards.gwent.cues import cues_of
from lobby.boards.gwent.halves import Half, Marks, half_of, marks_of
from lobby.boards.gwent.move_forms import MoveForm, move_forms
from lobby.boards.gwent.offers import Offers, offers_in, packed
from lobby.boards.gwent.outcomes import Outcome, outcome_of
from lobby.boards.gwent.pieces import Piece, held
from lobby.boards.sight import Sight

ANIMATED_MOVES = 2


@dataclass(frozen=True, slots=True)
class InHand:
    id: str
    """It stays the same while other cards come and go."""
    piece: Piece
    opening: str
    """How a move that plays it begins."""
    is_playable: bool


class Board:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._view = view = sight.view
        self.rules_version: int = view["rules_version"]
        self.phase: str = view["phase"]
        self.round: int = view["round"]
        self.legal_moves = sight.legal_moves
        self.may_move = bool(sight.legal_moves)
        self.may_play = self.may_move and self.phase == "play"
        self.swaps_left: int = 0 if sight.seat is None else view["mulligans"][sight.seat]

    @cached_property
    def halves(self) -> list[Half]:
        """The far one, and then the near one."""
        return self._halves(None)

    @cached_property
    def outcome(self) -> Outcome | None:
        return outcome_of(self._sight, reversed(self._sight.steps))

    @cached_property
    def final_halves(self) -> list[Half]:
        """As they stood at the outcome."""
        return self._halves(self.outcome) if self.outcome else []

    @cached_property
    def hand(self) -> list[InHand]:
        """Units from the weakest up, and then the spells."""
        cards = card_set(self.rules_version)
        copies: Counter[str] = Counter(self._view["hand"])
        order = sorted(copies, key=lambda it: (not cards[it].is_unit, cards[it].strength, it))
        return [
            InHand(f"hand-{card}-{copy}", self._held(card), opening, opening in self.offers)
            for card in order
            for opening in [f"play {card}"]
            for copy in range(copies[card])
        ]

    @property
    def dealt(self) -> list[Piece]:
        """The hand for the mulligan, in which a new card takes the place of the one swapped."""
        return [self._held(card) for card in self._view["hand"]]

    @property
    def scouted(self) -> list[Piece]:
        choice = self._view["choice"]
        return [self._held(card) for card in choice["cards"]] if choice else []

    @property
    def first_to_play(self) -> str:
        starter = self._view["starter"]
        verb = "start" if starter == self._sight.seat else "starts"
        return f"{self._sight.names.subject(starter)} {verb} round {self.round}"

    @property
    def why_idle(self) -> str:
        """Why the viewer can play no card now, or "" where nobody would try."""
        if self.may_play or self._sight.seat is None or not self._sight.must_act:
            return ""
        if self.phase == "mulligan":
            return "The round begins when the mulligan is over."
        if self._view["passed"][self._sight.seat]:
            return "You have passed, so you are out of this round."
        return "First choose a scouted card." if self.may_move else "It is not your turn."

    @property
    def stakes(self) -> str:
        """What passing now would mean."""
        far, near = self.halves
        lead = near.score - far.score
        standing = f"You lead by {lead}" if lead > 0 else f"You trail by {-lead}"
        sequel = "the round would end" if far.has_passed else f"{far.chair.name} could play on"
        return f"{standing if lead else 'The scores are level'}, and {sequel}."

    @cached_property
    def offers(self) -> Offers:
        return offers_in(self._sight.legal_moves)

    @property
    def forms(self) -> list[MoveForm]:
        return move_forms(self._view, self.offers)

    @property
    def packed_offers(self) -> object:
        return packed(self.offers)

    @property
    def cues(self) -> object:
        latest = self._sight.steps_after(self._sight.version - ANIMATED_MOVES)
        return msgspec.to_builtins(cues_of(latest))

    @cached_property
    def _marks(self) -> Marks:
        return marks_of(self._sight)

    def _halves(self, outcome: Outcome | None) -> list[Half]:
        near, ended = self._sight.seat or 0, outcome.ended if outcome else None
        return [half_of(self._sight, seat, self._marks, ended) for seat in (1 - near, near)]

    def _held(self, card: str) -> Piece:
        return held(card, self.rules_version)
