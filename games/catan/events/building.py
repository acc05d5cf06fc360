"""Pieces, development cards, awards and the passing of turns."""

from typing import Literal

from games.catan.goods import in_words
from games.catan.state import CARD_TITLES, Card
from games.core.events import Event, Names, PublicEvent
from games.core.words import counted, listed

Award = Literal["longest_road", "largest_army"]


class Built(PublicEvent, frozen=True, tag="built"):
    seat: int
    piece: Literal["road", "settlement", "city"]
    at: str
    free: bool = False

    def sentence(self, names: Names) -> str:
        verb = "placed" if self.free else "built"
        where = f" on the {names.places[self.at]}" if self.at in names.places else ""
        return f"{names.subject(self.seat)} {verb} a {self.piece}{where}."


class CardBought(Event, frozen=True, tag="card_bought"):
    seat: int
    card: Card | None = None

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else CardBought(self.seat)

    def sentence(self, names: Names) -> str:
        which = f": {CARD_TITLES[self.card]}" if self.card else ""
        return f"{names.subject(self.seat)} bought a development card{which}."


class CardPlayed(PublicEvent, frozen=True, tag="card_played"):
    seat: int
    card: Card

    def sentence(self, names: Names) -> str:
        title = "a knight" if self.card == "knight" else CARD_TITLES[self.card]
        return f"{names.subject(self.seat)} played {title}."


class PlentyTaken(PublicEvent, frozen=True, tag="plenty_taken"):
    seat: int
    goods: dict[str, int]

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} took {in_words(self.goods.items())} from the bank."


class Monopolised(PublicEvent, frozen=True, tag="monopolised"):
    seat: int
    resource: str
    taken: list[int]
    """From each seat."""

    def sentence(self, names: Names) -> str:
        losses = [
            f"{count} {self.resource} from {names.object(seat)}"
            for seat, count in enumerate(self.taken)
            if count
        ]
        if not losses:
            return f"{names.subject(self.seat)} asked for {self.resource}, but nobody had any."
        return f"{names.subject(self.seat)} took {listed(losses)}."


class AwardMoved(PublicEvent, frozen=True, tag="award_moved"):
    award: Award
    holder: int | None
    previous: int | None
    size: int
    """The new holder's roads or knights."""

    def sentence(self, names: Names) -> str:
        title = f"the {self.award.replace('_', ' ')}"
        if self.holder is None:
            return f"Nobody held {title} any longer."
        source = "" if self.previous is None else f" from {names.object(self.previous)}"
        size = counted(self.size, "road" if self.award == "longest_road" else "knight")
        return f"{names.subject(self.holder)} took {title}{source}, with {size}."


class TurnBegan(PublicEvent, frozen=True, tag="turn_began"):
    seat: int

    def sentence(self, names: Names) -> str:
        return ""


class Won(PublicEvent, frozen=True, tag="won"):
    seat: int
    points: int
    point_cards: int

    def sentence(self, names: Names) -> str:
        cards = f", {self.point_cards} of them from cards" if self.point_cards else ""
        return f"{names.subject(self.seat)} won with {self.points} points{cards}."


class Stalled(PublicEvent, frozen=True, tag="stalled"):
    rounds: int

    def sentence(self, names: Names) -> str:
        return f"Nothing was built or bought for {self.rounds} rounds, so the game ended."


TYPES = (
    Built,
    CardBought,
    CardPlayed,
    PlentyTaken,
    Monopolised,
    AwardMoved,
    TurnBegan,
    Won,
    Stalled,
)
