"""A roll and what follows from it: production, discards and the robber."""

from collections import Counter

import msgspec

from games.catan.events.telling import between
from games.catan.goods import NAMES
from games.catan.words import (
    RESOURCE_TITLES,
    amount,
    in_words,
    to_field,
)
from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.i18n import _, nlazy, pgettext
from games.core.words import listed


class Yield(msgspec.Struct, frozen=True):
    """What one field gives one seat."""

    field: str
    resource: str
    count: int


def _total(yields: list[Yield]) -> str:
    counts: Counter[str] = Counter()
    for item in yields:
        counts[item.resource] += item.count
    return in_words((name, counts[name]) for name in NAMES if counts[name])


class Rolled(PublicEvent, frozen=True, tag="rolled"):
    seat: int
    dice: tuple[int, int]

    reveals = Reveals.ROLL

    def sentence(self, names: Names) -> str:
        total = sum(self.dice)
        if total in (8, 11):
            return names.about(
                self.seat, _("You rolled an {total}."), _("{name} rolled an {total}."), total=total
            )
        return names.about(
            self.seat, _("You rolled a {total}."), _("{name} rolled a {total}."), total=total
        )


class DiceShuffled(PublicEvent, frozen=True, tag="dice_shuffled"):
    reveals = Reveals.CHANCE

    def sentence(self, names: Names) -> str:
        return _("The deck of dice was shuffled anew.")


class Produced(PublicEvent, frozen=True, tag="produced"):
    """After a roll, and for the second settlement."""

    seat: int
    yields: list[Yield]

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You received {goods}."),
            _("{name} received {goods}."),
            goods=_total(self.yields),
        )


class Blocked(PublicEvent, frozen=True, tag="blocked"):
    seat: int
    yields: list[Yield]

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("The robber kept {goods} from you."),
            _("The robber kept {goods} from {name}."),
            goods=_total(self.yields),
        )


class BankShort(PublicEvent, frozen=True, tag="bank_short"):
    resource: str
    claimants: list[int]

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        resource = RESOURCE_TITLES[self.resource]
        if len(self.claimants) == 1:
            return names.about(
                self.claimants[0],
                _("The bank had too little {resource} to pay you in full."),
                _("The bank had too little {resource} to pay {name} in full."),
                resource=resource,
            )
        you = pgettext("accusative", "you")
        return _(
            "The bank had too little {resource} to pay {names}, so nobody got any.",
            resource=resource,
            names=listed(you if it == names.reader else names.seats[it] for it in self.claimants),
        )


class DiscardOwed(PublicEvent, frozen=True, tag="discard_owed"):
    seat: int
    count: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            nlazy("You had to discard {count} card.", "You had to discard {count} cards."),
            nlazy("{name} had to discard {count} card.", "{name} had to discard {count} cards."),
            count=self.count,
        )


class SetAside(Event, frozen=True, tag="set_aside"):
    """One card of a discard, face down until `Discarded` tells everyone."""

    seat: int
    resource: str | None = None

    reveals = Reveals.NOTHING

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else SetAside(self.seat)

    def sentence(self, names: Names) -> str:
        return ""


class Discarded(PublicEvent, frozen=True, tag="discarded"):
    seat: int
    goods: dict[str, int]
    by_lot: bool = False

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        goods = in_words(self.goods.items())
        if self.by_lot:
            return names.about(
                self.seat, _("You lost {goods}."), _("{name} lost {goods}."), goods=goods
            )
        return names.about(
            self.seat, _("You discarded {goods}."), _("{name} discarded {goods}."), goods=goods
        )


class RobberMoved(PublicEvent, frozen=True, tag="robber_moved"):
    seat: int
    origin: str
    field: str
    resource: str | None
    number: int | None

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You moved the robber {whither}."),
            _("{name} moved the robber {whither}."),
            whither=to_field(self.resource, self.number),
        )


class Stole(Event, frozen=True, tag="stole"):
    seat: int
    victim: int
    resource: str | None = None

    reveals = Reveals.SECRET

    def seen_by(self, seat: int | None) -> Event:
        return self if seat in (self.seat, self.victim) else Stole(self.seat, self.victim)

    def sentence(self, names: Names) -> str:
        loot = amount(self.resource, 1) if self.resource else pgettext("accusative", "a card")
        return between(
            names,
            self.seat,
            self.victim,
            _("You stole {loot} from {other}."),
            _("{name} stole {loot} from you."),
            _("{name} stole {loot} from {other}."),
            loot=loot,
        )


TYPES = (
    Rolled,
    DiceShuffled,
    Produced,
    Blocked,
    BankShort,
    DiscardOwed,
    SetAside,
    Discarded,
    RobberMoved,
    Stole,
)
