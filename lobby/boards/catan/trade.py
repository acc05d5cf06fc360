"""The sheet beside the island: a discard, the open offer, and the forms for trading."""

from collections.abc import Iterator

from msgspec import Struct

from games.catan.goods import NAMES
from games.catan.view import OfferView, View
from games.catan.words import (
    amount,
)
from lobby.boards.catan.recent import Amounts
from lobby.boards.catan.stepper import Stepper
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

MACROS = "games/catan/trade.jinja"
MOST_ASKED = 9
_REPLIES = {"accept": "accepted", "decline": "declined", "counter": "countered"}


class Panel(Region, frozen=True):
    parts: tuple[str, ...]
    macro = f"{MACROS}#panel"


class DiscardForm(Region, frozen=True):
    owes: int
    hand: Amounts
    fields: str
    macro = f"{MACROS}#discard_form"

    @property
    def steppers(self) -> list[Stepper]:
        return [Stepper(f"catan-discard-{name}", "discard", name, held) for name, held in self.hand]


class Answer(Struct, frozen=True):
    seat: int
    name: str
    reply: str
    """ "accepted", "declined", "countered" or "deciding"."""
    give: Amounts
    take: Amounts
    """A counter's terms, as the offer's maker would give and take."""
    confirm: str
    """The maker's move to close this deal, if it is one."""
    can_confirm: bool


class Offer(Region, frozen=True):
    number: int
    seat: int
    maker: str
    viewer: int | None
    give: Amounts
    take: Amounts
    answers: tuple[Answer, ...]
    can_withdraw: bool
    can_answer: bool
    can_accept: bool
    can_retract: bool
    macro = f"{MACROS}#offer"

    @property
    def is_open_ended(self) -> bool:
        return not (self.give and self.take)


class Composer(Region, frozen=True):
    """It is there all through a game, so that no update can wipe a draft."""

    is_classic: bool
    is_hidden: bool
    is_countering: bool
    macro = f"{MACROS}#composer"


class Partners(Region, frozen=True):
    has_players: bool
    """Whether there is a choice besides the bank."""
    macro = f"{MACROS}#partners"


class OfferForm(Region, frozen=True):
    counters: int | None
    """The open offer's number."""
    can_send: bool
    fields: str
    macro = f"{MACROS}#offer_form"


class OfferExtras(Region, frozen=True):
    """The switch that unfolds "any card" and the choice of players, and that choice."""

    opponents: tuple[tuple[int, str], ...]
    macro = f"{MACROS}#offer_extras"


class AnyCard(Region, frozen=True):
    is_giving: bool
    macro = f"{MACROS}#any_card"


class OfferSide(Region, frozen=True):
    is_giving: bool
    steppers: tuple[str, ...]
    macro = f"{MACROS}#offer_side"


class BankForm(Region, frozen=True):
    resources: tuple[str, ...]
    fields: str
    macro = f"{MACROS}#bank_form"


class BankPayment(Region, frozen=True):
    choices: tuple[tuple[str, int, bool], ...]
    """Each resource, its rate, and whether the viewer holds that many."""
    macro = f"{MACROS}#bank_payment"

    @property
    def labels(self) -> dict[str, str]:
        return {name: str(amount(name, rate)) for name, rate, _is_held in self.choices}


class BankPurchase(Region, frozen=True):
    resource: str
    in_bank: int
    is_possible: bool
    macro = f"{MACROS}#bank_purchase"

    @property
    def label(self) -> str:
        return str(amount(self.resource, 1))


_GIVING = OfferSide("catan-give", True, tuple(f"catan-give-{name}" for name in NAMES))
_ASKED = [Stepper(f"catan-take-{name}", "get", name, MOST_ASKED) for name in NAMES]
_ANY = [AnyCard("catan-give-wild", True), AnyCard("catan-take-wild", False)]
_TAKING = OfferSide("catan-take", False, tuple(stepper.id for stepper in _ASKED))


def can_trade(sight: Sight[View]) -> bool:
    """Whenever the turn could be ended, or in a lesson, when a trade is what it asks for."""
    moves = sight.legal_moves
    is_main = sight.view.phase == "main"
    return is_main and ("end" in moves or any(it.startswith(("bank", "offer")) for it in moves))


def can_answer(sight: Sight[View]) -> bool:
    offer = sight.view.offer
    return offer is not None and f"decline {offer.number}" in sight.legal_moves


def is_shut(sight: Sight[View]) -> bool:
    """Whether something else needs the room that the forms for trading would cover."""
    is_busy = bool(sight.legal_moves) and sight.view.phase not in ("roll", "main")
    return is_busy and not can_answer(sight)


def regions(sight: Sight[View], is_playing: bool) -> Iterator[Region]:
    view, seat = sight.view, sight.seat
    parts: list[Region] = []
    if seat is not None and sight.legal_moves and (owes := view.discards_owed[seat]):
        hand = tuple(view.hand.items())
        parts.append(DiscardForm("catan-discard", owes, hand, sight.form_fields))
    if view.offer:
        parts.append(_offer(sight, view.offer))
    if is_playing:
        is_classic = view.rules == "classic"
        parts.append(Composer("catan-composer", is_classic, is_shut(sight), can_answer(sight)))
        yield Partners("catan-partners", is_classic and not (view.paired and view.turn == seat))
        yield from _bank_form(sight)
        if is_classic:
            yield from _offer_form(sight)
    yield Panel("catan-panel", tuple([part.id for part in parts]))
    yield from parts


def _offer_form(sight: Sight[View]) -> list[Region]:
    offer, can_send = sight.view.offer, can_trade(sight) or can_answer(sight)
    form = OfferForm("catan-proposal", offer.number if offer else None, can_send, sight.form_fields)
    held = [Stepper(f"catan-give-{name}", "give", name, n) for name, n in sight.view.hand.items()]
    opponents = [(it, sight.names.seats[it]) for it in sight.others if it not in sight.view.left]
    extras = OfferExtras("catan-extras", tuple(opponents))
    return [form, extras, _GIVING, *held, _TAKING, *_ASKED, *_ANY]


def _bank_form(sight: Sight[View]) -> Iterator[Region]:
    view, is_open = sight.view, can_trade(sight)
    yield BankForm("catan-exchange", NAMES, sight.form_fields)
    choices = [(name, rate, view.hand[name] >= rate) for name, rate in view.rates.items()]
    yield BankPayment("catan-pay", tuple(choices))
    for name, count in view.bank.items():
        yield BankPurchase(f"catan-receive-{name}", name, count, is_open and count > 0)


def _offer(sight: Sight[View], offer: OfferView) -> Offer:
    legal = sight.legal_moves
    can_withdraw = "withdraw" in legal
    answers = []
    for seat, answer in enumerate(offer.answers):
        if not offer.is_made_to(seat) or seat in sight.view.left:
            continue
        reply = _REPLIES[answer.reply] if answer else "deciding"
        counter = answer if reply == "countered" else None
        confirm = str(offer.confirmation(seat))
        answers.append(
            Answer(
                seat,
                sight.names.label(seat),
                reply,
                give=tuple(counter.take.items()) if counter else (),
                take=tuple(counter.give.items()) if counter else (),
                confirm=confirm if can_withdraw and reply in ("accepted", "countered") else "",
                can_confirm=confirm in legal,
            )
        )
    return Offer(
        f"catan-offer-{offer.number}",
        offer.number,
        offer.seat,
        maker=sight.names.label(offer.seat),
        viewer=sight.seat,
        give=tuple(offer.give.items()),
        take=tuple(offer.take.items()),
        answers=tuple(answers),
        can_withdraw=can_withdraw,
        can_answer=can_answer(sight),
        can_accept=f"accept {offer.number}" in legal,
        can_retract=bool(sight.retractions),
    )
