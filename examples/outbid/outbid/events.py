"""What happens in a game of Outbid."""

from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import _
from games.core.words import listed


class Sealed(Event, frozen=True, tag="sealed"):
    seat: int
    card: int | None = None

    reveals = Reveals.NOTHING

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Sealed(self.seat)

    def sentence(self, names: Names) -> str:
        if self.card is None:
            return _("{name} bid a card.", name=names.seats[self.seat])
        return names.about(self.seat, _("You bid {card}."), _("{name} bid {card}."), card=self.card)


class Sold(PublicEvent, frozen=True, tag="sold"):
    seat: int
    prize: int
    bids: dict[int, int]
    """By seat."""

    turns_cards_up = True

    reveals = Reveals.SECRET

    def sentence(self, names: Names) -> str:
        lower = listed(str(card) for seat, card in self.bids.items() if seat != self.seat)
        own = _("You won {gold} gold, with {card} against {lower}.")
        other = _("{name} won {gold} gold, with {card} against {lower}.")
        card = self.bids[self.seat]
        return names.about(self.seat, own, other, gold=self.prize, card=card, lower=lower)


EVENT_TYPES = (Sealed, Sold)
