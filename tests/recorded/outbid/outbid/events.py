"""What happens in a game of Outbid."""

from games.core.events import Event, Names
from games.core.words import listed


class Sealed(Event, frozen=True, tag="sealed"):
    seat: int
    card: int | None = None

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Sealed(self.seat)

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} bid {self.card or 'a card'}."


class Sold(Event, frozen=True, tag="sold"):
    seat: int
    prize: int
    bids: dict[int, int]
    """By seat."""

    def sentence(self, names: Names) -> str:
        lower = listed(str(card) for seat, card in self.bids.items() if seat != self.seat)
        winner, card = names.subject(self.seat), self.bids[self.seat]
        return f"{winner} won {self.prize} gold, with {card} against {lower}."


EVENT_TYPES = (Sealed, Sold)
