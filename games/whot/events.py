"""What happens in a game of Whot."""

from typing import Literal

from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import Message, _, lazy, pgettext
from games.core.shedding.events import HandReturned, PileReshuffled, Skipped, last_one_left
from games.core.shedding.words import card_count
from games.core.words import listed, ordinal
from games.whot.cards import Card, Shape, total
from games.whot.state import Call

DrawReason = Literal["market", "pick", "general_market", "unannounced", "special_finish"]
Ending = Literal["out", "tender", "blocked", "left", "knockout"]
Decider = Literal["total", "cards", "turn"]
"""What put a seat below the next worst."""

# For the drawer, and for the others.
_DRAW_SENTENCES: dict[DrawReason, tuple[Message, Message]] = {
    "market": (
        lazy("You went to market and drew {cards}."),
        lazy("{name} went to market and drew {cards}."),
    ),
    "pick": (lazy("You picked {cards}."), lazy("{name} picked {cards}.")),
    "general_market": (
        lazy("You drew {cards} in the general market."),
        lazy("{name} drew {cards} in the general market."),
    ),
    "unannounced": (
        lazy("You did not say “Last card!” and drew {cards}."),
        lazy("{name} did not say “Last card!” and drew {cards}."),
    ),
    "special_finish": (
        lazy("You could not finish on a special card and drew {cards}."),
        lazy("{name} could not finish on a special card and drew {cards}."),
    ),
}
_KNOCKOUT_SENTENCES: dict[Decider, tuple[Message, Message]] = {
    "total": (
        lazy("You are out with the highest total, and come {place}."),
        lazy("{name} is out with the highest total, and comes {place}."),
    ),
    "cards": (
        lazy("You are out with more cards for the same total, and come {place}."),
        lazy("{name} is out with more cards for the same total, and comes {place}."),
    ),
    "turn": (
        lazy("You are out as the later to play of equal hands, and come {place}."),
        lazy("{name} is out as the later to play of equal hands, and comes {place}."),
    ),
}
_WHY_COUNTED: dict[Ending, Message] = {
    "tender": lazy("The market ran out."),
    "blocked": lazy("Nobody played and nothing was left to draw."),
}


class Laid(PublicEvent, frozen=True, tag="laid"):
    seat: int
    card: Card
    request: Shape | None = None
    defends: bool = False
    """The card answered a pick: a Whot cancels it, and any other card hands it on."""
    second: Card | None = None
    """The card on top of a double."""

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        if self.second:
            own, other = _("You played a double: {cards}."), _("{name} played a double: {cards}.")
            cards = listed([self.card.words, self.second.words])
            return names.about(self.seat, own, other, cards=cards)
        if self.defends and self.request:
            own = _("You defended with {card} and asked for {shape}.")
            other = _("{name} defended with {card} and asked for {shape}.")
        elif self.request:
            own = _("You played {card} and asked for {shape}.")
            other = _("{name} played {card} and asked for {shape}.")
        elif self.defends:
            own, other = _("You defended with {card}."), _("{name} defended with {card}.")
        else:
            own, other = (
                pgettext("laid", "You played {card}."),
                pgettext("laid", "{name} played {card}."),
            )
        shape = self.request and self.request.one
        return names.about(self.seat, own, other, card=self.card.words, shape=shape)


class Called(PublicEvent, frozen=True, tag="called"):
    seat: int
    call: Call
    target: int | None = None
    """The seat that must pick, or is suspended."""
    pick: int = 0
    """All that the target owes."""

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        own, other = _("You called “{call}”"), _("{name} called “{call}”")
        called = names.about(self.seat, own, other, call=self.call.words)
        if not self.pick or self.target is None:
            return called
        own, other = _("That made {cards} for you."), _("That made {cards} for {name}.")
        return f"{called} {names.about(self.target, own, other, cards=card_count(self.pick))}"


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    count: int
    reason: DrawReason
    cards: tuple[Card, ...] = ()
    """Known to the drawer alone."""

    reveals = Reveals.DRAW

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count, self.reason)

    def sentence(self, names: Names) -> str:
        cards = card_count(self.count) if self.count else pgettext("accusative", "nothing")
        if self.cards:
            cards = listed(card.words for card in self.cards)
        return names.about(self.seat, *_DRAW_SENTENCES[self.reason], cards=cards)


class Reshuffled(PileReshuffled, frozen=True, tag="reshuffled"):
    def sentence(self, names: Names) -> str:
        cards = card_count(self.count)
        return _("The pile was shuffled into a new market of {cards}.", cards=cards)


class Returned(HandReturned, frozen=True, tag="returned"):
    def sentence(self, names: Names) -> str:
        own = _("The market took back your {cards}.")
        other = _("The market took back {name}'s {cards}.")
        return names.about(self.seat, own, other, cards=card_count(self.count))


class Counted(PublicEvent, frozen=True, tag="counted"):
    """A knock-out's round is over, and the hands are shown."""

    round: int
    reason: Ending
    hands: tuple[tuple[Card, ...] | None, ...]
    ranking: tuple[int, ...]
    """From the round's winner to the seat that it puts out."""

    reveals = Reveals.SECRET

    def sentence(self, names: Names) -> str:
        why = pgettext("call", "Check up!") if self.reason == "out" else _WHY_COUNTED[self.reason]
        own, other = _("You won round {round}."), _("{name} won round {round}.")
        said = [str(why), names.about(self.ranking[0], own, other, round=self.round)]
        own, other = _("You held {cards}: {total}."), _("{name} held {cards}: {total}.")
        for seat in self.ranking:
            if hand := self.hands[seat]:
                cards = listed(card.words for card in hand)
                said.append(names.about(seat, own, other, cards=cards, total=total(hand)))
        return " ".join(said)


class KnockedOut(PublicEvent, frozen=True, tag="knocked_out"):
    seat: int
    place: int
    reason: Decider

    reveals = Reveals.SECRET

    def sentence(self, names: Names) -> str:
        return names.about(self.seat, *_KNOCKOUT_SENTENCES[self.reason], place=ordinal(self.place))


class Dealt(PublicEvent, frozen=True, tag="dealt"):
    """A knock-out's next round, from the whole deck."""

    round: int
    starter: int
    top: Card

    reveals = Reveals.DRAW

    def sentence(self, names: Names) -> str:
        own = _("Round {round} was dealt. You start, on {card}.")
        other = _("Round {round} was dealt. {name} starts, on {card}.")
        return names.about(self.starter, own, other, round=self.round, card=self.top.words)


class Ended(PublicEvent, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    reason: Ending
    totals: tuple[int | None, ...]
    """Each seat's hand total, or None for one that is out of play."""

    def sentence(self, names: Names) -> str:
        if self.reason == "left":
            return last_one_left(self.winners[0], names)
        if self.reason == "knockout":
            own, other = _("You won the knock-out."), _("{name} won the knock-out.")
            return names.about(self.winners[0], own, other)
        totals = (
            names.about(seat, _("you {total}"), _("{name} {total}"), total=held)
            for seat, held in enumerate(self.totals)
            if held
        )
        counted = _("Hand totals: {totals}.", totals=", ".join(totals))
        return f"{self._outcome(names)} {counted}"

    def _outcome(self, names: Names) -> str:
        if self.reason == "out":
            return names.about(self.winners[0], _("Check up! You won."), _("Check up! {name} won."))
        won = names.about_all(
            self.winners,
            _("You won with the lowest total."),
            _("{name} won with the lowest total."),
            pgettext("with the reader", "{names} won with the lowest total."),
            _("{names} won with the lowest total."),
        )
        return f"{_WHY_COUNTED[self.reason]} {won}"


EVENT_TYPES = (Laid, Called, Drew, Skipped, Reshuffled, Returned, Counted, KnockedOut, Dealt, Ended)
