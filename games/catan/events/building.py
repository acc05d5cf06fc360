"""Pieces, development cards, awards and the passing of turns."""

from typing import Literal

from games.catan.events.telling import between
from games.catan.goods import Card
from games.catan.words import (
    CARD_TITLES,
    RESOURCE_TITLES,
    amount,
    in_words,
)
from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import _, lazy, nlazy, plazy
from games.core.words import listed

Award = Literal["longest_road", "largest_army"]

# By the piece, and whether it was free
_BUILT = {
    ("road", False): (lazy("You built a road."), lazy("{name} built a road.")),
    ("road", True): (lazy("You placed a road."), lazy("{name} placed a road.")),
    ("settlement", False): (lazy("You built a settlement."), lazy("{name} built a settlement.")),
    ("settlement", True): (lazy("You placed a settlement."), lazy("{name} placed a settlement.")),
    ("city", False): (lazy("You built a city."), lazy("{name} built a city.")),
}
_BUILT_AT = {
    ("road", False): (lazy("You built a road {where}."), lazy("{name} built a road {where}.")),
    ("road", True): (lazy("You placed a road {where}."), lazy("{name} placed a road {where}.")),
    ("settlement", False): (
        lazy("You built a settlement {where}."),
        lazy("{name} built a settlement {where}."),
    ),
    ("settlement", True): (
        lazy("You placed a settlement {where}."),
        lazy("{name} placed a settlement {where}."),
    ),
    ("city", False): (lazy("You built a city {where}."), lazy("{name} built a city {where}.")),
}
_AWARDS = {
    "longest_road": (
        plazy("accusative", "the longest road"),
        nlazy("with {count} road", "with {count} roads"),
    ),
    "largest_army": (
        plazy("accusative", "the largest army"),
        nlazy("with {count} knight", "with {count} knights"),
    ),
}


class Built(PublicEvent, frozen=True, tag="built"):
    seat: int
    piece: Literal["road", "settlement", "city"]
    at: str
    free: bool = False

    @property
    def reveals(self) -> Reveals:  # type: ignore[override]
        return Reveals.NOTHING if self.free else Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        where = names.places.get(self.at)
        own, other = (_BUILT_AT if where else _BUILT)[self.piece, self.free]
        return names.about(self.seat, own, other, where=where)


class CardBought(Event, frozen=True, tag="card_bought"):
    seat: int
    card: Card | None = None

    reveals = Reveals.DRAW

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else CardBought(self.seat)

    def sentence(self, names: Names) -> str:
        if not self.card:
            return names.about(
                self.seat,
                _("You bought a development card."),
                _("{name} bought a development card."),
            )
        return names.about(
            self.seat,
            _("You bought a development card: {title}."),
            _("{name} bought a development card: {title}."),
            title=CARD_TITLES[self.card],
        )


class CardPlayed(PublicEvent, frozen=True, tag="card_played"):
    seat: int
    card: Card

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        if self.card == "knight":
            return names.about(self.seat, _("You played a knight."), _("{name} played a knight."))
        return names.about(
            self.seat,
            _("You played {development}."),
            _("{name} played {development}."),
            development=CARD_TITLES[self.card],
        )


class PlentyTaken(PublicEvent, frozen=True, tag="plenty_taken"):
    seat: int
    goods: dict[str, int]

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You took {goods} from the bank."),
            _("{name} took {goods} from the bank."),
            goods=in_words(self.goods.items()),
        )


class Monopolised(PublicEvent, frozen=True, tag="monopolised"):
    seat: int
    resource: str
    taken: list[int]
    """From each seat."""

    reveals = Reveals.SECRET

    def sentence(self, names: Names) -> str:
        losses = [
            names.about(
                seat,
                _("{goods} from you"),
                _("{goods} from {name}"),
                goods=amount(self.resource, count),
            )
            for seat, count in enumerate(self.taken)
            if count
        ]
        if not losses:
            return names.about(
                self.seat,
                _("You asked for {resource}, but nobody had any."),
                _("{name} asked for {resource}, but nobody had any."),
                resource=RESOURCE_TITLES[self.resource],
            )
        return names.about(
            self.seat, _("You took {losses}."), _("{name} took {losses}."), losses=listed(losses)
        )


class AwardMoved(PublicEvent, frozen=True, tag="award_moved"):
    award: Award
    holder: int | None
    previous: int | None
    size: int
    """The new holder's roads or knights."""

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        title, measure = _AWARDS[self.award]
        if self.holder is None:
            return _("Nobody held {award} any longer.", award=title)
        blanks = {"award": title, "with_size": measure.format(count=self.size)}
        if self.previous is None:
            return names.about(
                self.holder,
                _("You took {award}, {with_size}."),
                _("{name} took {award}, {with_size}."),
                **blanks,
            )
        return between(
            names,
            self.holder,
            self.previous,
            _("You took {award} from {other}, {with_size}."),
            _("{name} took {award} from you, {with_size}."),
            _("{name} took {award} from {other}, {with_size}."),
            **blanks,
        )


class TurnBegan(PublicEvent, frozen=True, tag="turn_began"):
    seat: int
    paired: bool = False

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        if not self.paired:
            return ""
        return names.about(
            self.seat, _("Your paired turn began."), _("{name} began a paired turn.")
        )


class Won(PublicEvent, frozen=True, tag="won"):
    seat: int
    points: int
    point_cards: int

    def sentence(self, names: Names) -> str:
        if not self.point_cards:
            return names.about(
                self.seat,
                _("You won with {total} points."),
                _("{name} won with {total} points."),
                total=self.points,
            )
        return names.about(
            self.seat,
            _("You won with {total} points, {hidden} of them from cards."),
            _("{name} won with {total} points, {hidden} of them from cards."),
            total=self.points,
            hidden=self.point_cards,
        )


class Stalled(PublicEvent, frozen=True, tag="stalled"):
    rounds: int

    def sentence(self, names: Names) -> str:
        return _(
            "Nothing was built or bought for {rounds} rounds, so the game ended.",
            rounds=self.rounds,
        )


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
