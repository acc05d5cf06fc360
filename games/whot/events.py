"""What happens in a game of Whot."""

from typing import Literal

from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import Message, _, lazy, pgettext
from games.core.shedding.events import HandReturned, PileReshuffled, Skipped, last_one_left
from games.core.shedding.words import card_count
from games.core.words import listed
from games.whot.cards import Card, Shape
from games.whot.state import Call

DrawReason = Literal["market", "pick", "general_market", "unannounced", "special_finish"]
Ending = Literal["out", "tender", "blocked", "left"]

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

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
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


class Ended(PublicEvent, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    reason: Ending
    totals: tuple[int | None, ...]
    """Each seat's hand total, or None for one that left."""

    def sentence(self, names: Names) -> str:
        if self.reason == "left":
            return last_one_left(self.winners[0], names)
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


EVENT_TYPES = (Laid, Called, Drew, Skipped, Reshuffled, Returned, Ended)
