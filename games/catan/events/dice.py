"""A roll and what follows from it: production, discards and the robber."""

from collections import Counter

import msgspec

from games.catan.goods import NAMES, in_words
from games.core.events import Event, Names, PublicEvent
from games.core.words import listed, one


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

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} rolled {one(sum(self.dice))}."


class Produced(PublicEvent, frozen=True, tag="produced"):
    """After a roll, and for the second settlement."""

    seat: int
    yields: list[Yield]

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} received {_total(self.yields)}."


class Blocked(PublicEvent, frozen=True, tag="blocked"):
    seat: int
    yields: list[Yield]

    def sentence(self, names: Names) -> str:
        return f"The robber kept {_total(self.yields)} from {names.object(self.seat)}."


class BankShort(PublicEvent, frozen=True, tag="bank_short"):
    resource: str
    claimants: list[int]

    def sentence(self, names: Names) -> str:
        who = listed(names.object(seat) for seat in self.claimants)
        outcome = ", so nobody got any" if len(self.claimants) > 1 else " in full"
        return f"The bank had too little {self.resource} to pay {who}{outcome}."


class DiscardOwed(PublicEvent, frozen=True, tag="discard_owed"):
    seat: int
    count: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} had to discard {self.count} cards."


class SetAside(Event, frozen=True, tag="set_aside"):
    """One card of a discard, face down until `Discarded` tells everyone."""

    seat: int
    resource: str | None = None

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else SetAside(self.seat)

    def sentence(self, names: Names) -> str:
        return ""


class Discarded(PublicEvent, frozen=True, tag="discarded"):
    seat: int
    goods: dict[str, int]
    by_lot: bool = False

    def sentence(self, names: Names) -> str:
        verb = "lost" if self.by_lot else "discarded"
        return f"{names.subject(self.seat)} {verb} {in_words(self.goods.items())}."


class RobberMoved(PublicEvent, frozen=True, tag="robber_moved"):
    seat: int
    origin: str
    field: str
    resource: str | None
    number: int | None

    def sentence(self, names: Names) -> str:
        place = f"{self.resource} {self.number}" if self.resource else "desert"
        return f"{names.subject(self.seat)} moved the robber to the {place}."


class Stole(Event, frozen=True, tag="stole"):
    seat: int
    victim: int
    resource: str | None = None

    def seen_by(self, seat: int | None) -> Event:
        return self if seat in (self.seat, self.victim) else Stole(self.seat, self.victim)

    def sentence(self, names: Names) -> str:
        loot = f"1 {self.resource}" if self.resource else "a card"
        return f"{names.subject(self.seat)} stole {loot} from {names.object(self.victim)}."


TYPES = (Rolled, Produced, Blocked, BankShort, DiscardOwed, SetAside, Discarded, RobberMoved, Stole)
