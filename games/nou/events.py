"""What happens in a game of nou."""

from typing import Literal

from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import _, pgettext
from games.core.shedding.events import HandReturned, PileReshuffled, Skipped, last_one_left
from games.core.shedding.words import card_count
from games.core.words import listed
from games.nou.cards import Card, Suit

Ending = Literal["out", "blocked", "left"]


class Laid(PublicEvent, frozen=True, tag="laid"):
    seat: int
    card: Card
    suit: Suit | None = None
    """The suit that a B or a C named."""

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        if self.suit is None:
            own, other = (
                pgettext("laid", "You played {card}."),
                pgettext("laid", "{name} played {card}."),
            )
            return names.about(self.seat, own, other, card=self.card.words)
        own = _("You played {card} and named {suit}.")
        other = _("{name} played {card} and named {suit}.")
        return names.about(self.seat, own, other, card=self.card.words, suit=self.suit.words)


class Attacked(PublicEvent, frozen=True, tag="attacked"):
    seat: int
    target: int
    total: int
    sent_back: bool = False

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        if self.sent_back:
            own = _("You sent the attack of {cards} back to {target}.")
            at_reader = _("{name} sent the attack of {cards} back to you.")
            at_other = _("{name} sent the attack of {cards} back to {target}.")
        else:
            own = _("You attacked {target} with {cards}.")
            at_reader = _("{name} attacked you with {cards}.")
            at_other = _("{name} attacked {target} with {cards}.")
        other = at_reader if self.target == names.reader else at_other
        target, cards = names.seats[self.target], card_count(self.total)
        return names.about(self.seat, own, other, target=target, cards=cards)


class Lapsed(PublicEvent, frozen=True, tag="lapsed"):
    """An attack fell on a seat that has left."""

    total: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return _("The attack of {cards} lapsed.", cards=card_count(self.total))


class Reversed(PublicEvent, frozen=True, tag="reversed"):
    direction: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return _("The direction of play turned round.")


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    count: int
    reason: Literal["take", "attack"]
    cards: tuple[Card, ...] = ()
    """Known to the drawer alone."""

    reveals = Reveals.DRAW

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count, self.reason)

    def sentence(self, names: Names) -> str:
        if self.reason == "attack":
            own = _("You accepted the attack and took {cards}.")
            other = _("{name} accepted the attack and took {cards}.")
        else:
            own, other = (
                pgettext("nou", "You took {cards}."),
                pgettext("nou", "{name} took {cards}."),
            )
        cards = listed(card.words for card in self.cards) if self.cards else card_count(self.count)
        return names.about(self.seat, own, other, cards=cards)


class Passed(PublicEvent, frozen=True, tag="passed"):
    """It shows that the seat holds no card to play."""

    seat: int

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        return names.about(self.seat, _("You passed."), _("{name} passed."))


class Reshuffled(PileReshuffled, frozen=True, tag="reshuffled"):
    def sentence(self, names: Names) -> str:
        return _("The pile was shuffled into a new mount of {cards}.", cards=card_count(self.count))


class Returned(HandReturned, frozen=True, tag="returned"):
    def sentence(self, names: Names) -> str:
        own = _("The mount took back your {cards}.")
        other = _("The mount took back {name}'s {cards}.")
        return names.about(self.seat, own, other, cards=card_count(self.count))


class Ended(PublicEvent, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    reason: Ending

    def sentence(self, names: Names) -> str:
        if self.reason == "left":
            return last_one_left(self.winners[0], names)
        if self.reason == "out":
            own, other = _("You won, with no cards left."), _("{name} won, with no cards left.")
            return names.about(self.winners[0], own, other)
        return names.about_all(
            self.winners,
            _("Everyone passed. You won with the fewest cards."),
            _("Everyone passed. {name} won with the fewest cards."),
            pgettext("with the reader", "Everyone passed. {names} won with the fewest cards."),
            _("Everyone passed. {names} won with the fewest cards."),
        )


EVENT_TYPES = (Laid, Attacked, Lapsed, Reversed, Skipped, Drew, Passed, Reshuffled, Returned, Ended)
