"""The moves, each with its canonical text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from games.catan import goods
from games.catan.geometry import Corner, Edge, Field
from games.catan.goods import NAMES, Card, Resource
from games.catan.islands import Island
from games.catan.state import Terms


class Move:
    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return self.spell()

    def spell(self) -> str:
        raise NotImplementedError

    @cached_property
    def parts(self) -> Sequence["Move"]:
        """The canonical moves that this one stands for, if it is shorthand for several."""
        return ()


@dataclass(frozen=True)
class Roll(Move):
    def spell(self) -> str:
        return "roll"


@dataclass(frozen=True)
class End(Move):
    def spell(self) -> str:
        return "end"


@dataclass(frozen=True)
class BuildRoad(Move):
    island: Island
    edge: Edge

    def spell(self) -> str:
        return f"build road {self.island.edge_names[self.edge]}"


@dataclass(frozen=True)
class BuildSettlement(Move):
    island: Island
    corner: Corner

    def spell(self) -> str:
        return f"build settlement {self.island.corner_names[self.corner]}"


@dataclass(frozen=True)
class BuildCity(Move):
    island: Island
    corner: Corner

    def spell(self) -> str:
        return f"build city {self.island.corner_names[self.corner]}"


@dataclass(frozen=True)
class BankTrade(Move):
    give: Resource
    take: Resource
    times: int = 1
    price: int | None = None
    """What the player expects to give in all, if they said."""

    def spell(self) -> str:
        return f"bank {NAMES[self.give]} for {NAMES[self.take]}"

    @cached_property
    def parts(self) -> Sequence[Move]:
        return [BankTrade(self.give, self.take)] * self.times if self.times > 1 else ()


@dataclass(frozen=True)
class Discard(Move):
    cards: tuple[Resource, ...]

    def spell(self) -> str:
        return " ".join(["discard", *(NAMES[card] for card in self.cards)])

    @cached_property
    def parts(self) -> Sequence[Move]:
        return [Discard((card,)) for card in self.cards] if len(self.cards) > 1 else ()


@dataclass(frozen=True)
class MoveRobber(Move):
    island: Island
    field: Field
    victim: int | None = None

    def spell(self) -> str:
        theft = "" if self.victim is None else f" steal {self.victim}"
        return f"robber {self.island.field_names[self.field]}{theft}"


@dataclass(frozen=True)
class BuyCard(Move):
    def spell(self) -> str:
        return "buy card"


@dataclass(frozen=True)
class PlayCard(Move):
    card: Card
    resources: tuple[Resource, ...] = ()

    resources_named: ClassVar[dict[Card, int]] = {"plenty": 2, "monopoly": 1}

    def spell(self) -> str:
        return " ".join(["play", self.card, *(NAMES[resource] for resource in self.resources)])


@dataclass(frozen=True)
class Offer(Move):
    terms: Terms
    to: tuple[int, ...] = ()
    """The seats that it is made to, ascending, unless it is made to all."""

    def spell(self) -> str:
        whom = " ".join([" to", *map(str, self.to)]) if self.to else ""
        return f"offer {_spell_terms(self.terms)}{whom}"


@dataclass(frozen=True)
class Accept(Move):
    offer: int

    def spell(self) -> str:
        return f"accept {self.offer}"


@dataclass(frozen=True)
class Decline(Move):
    offer: int

    def spell(self) -> str:
        return f"decline {self.offer}"


@dataclass(frozen=True)
class CounterOffer(Move):
    offer: int
    terms: Terms

    def spell(self) -> str:
        return f"counter {self.offer} {_spell_terms(self.terms)}"


@dataclass(frozen=True)
class Retract(Move):
    offer: int

    def spell(self) -> str:
        return f"retract {self.offer}"


@dataclass(frozen=True)
class Confirm(Move):
    offer: int
    partner: int

    def spell(self) -> str:
        return f"confirm {self.offer} with {self.partner}"


@dataclass(frozen=True)
class Withdraw(Move):
    def spell(self) -> str:
        return "withdraw"


def _spell_terms(terms: Terms) -> str:
    return " for ".join(
        " ".join(f"{count} {name}" for name, count in goods.by_name(side).items()) or "any"
        for side in (terms.give, terms.take)
    )
