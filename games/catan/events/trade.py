"""Trade with the bank and between players. `give` and `take` are as `seat` would put them."""

from games.catan.events.telling import between
from games.catan.words import side_in_words
from games.core.events import Names, PublicEvent, Reveals
from games.core.i18n import _, pgettext
from games.core.words import listed


class _Exchange(PublicEvent, frozen=True):
    seat: int
    give: dict[str, int]
    take: dict[str, int]

    reveals = Reveals.OWN_CARD

    @property
    def terms(self) -> dict[str, str]:
        return {"give": side_in_words(self.give.items()), "take": side_in_words(self.take.items())}


class BankTraded(_Exchange, frozen=True, tag="bank_traded"):
    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You gave the bank {give} for {take}."),
            _("{name} gave the bank {give} for {take}."),
            **self.terms,
        )


class Offered(_Exchange, frozen=True, tag="offered"):
    """Everyone sees it, whomever it is made to. An empty side means "any"."""

    offer: int
    to: list[int] = []

    def sentence(self, names: Names) -> str:
        if self.to:
            you = pgettext("dative", "you")
            return names.about(
                self.seat,
                _("You offered {names} {give} for {take}."),
                _("{name} offered {names} {give} for {take}."),
                names=listed(you if it == names.reader else names.seats[it] for it in self.to),
                **self.terms,
            )
        return names.about(
            self.seat,
            _("You offered {give} for {take}."),
            _("{name} offered {give} for {take}."),
            **self.terms,
        )


class Countered(_Exchange, frozen=True, tag="countered"):
    offer: int

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You offered {give} for {take} instead."),
            _("{name} offered {give} for {take} instead."),
            **self.terms,
        )


class Traded(_Exchange, frozen=True, tag="traded"):
    offer: int
    partner: int

    def sentence(self, names: Names) -> str:
        return between(
            names,
            self.seat,
            self.partner,
            _("You gave {other} {give} for {take}."),
            _("{name} gave you {give} for {take}."),
            _("{name} gave {other} {give} for {take}."),
            **self.terms,
        )


class Answered(PublicEvent, frozen=True, tag="answered"):
    """Yes or no, it tells of the seat's hand."""

    seat: int
    offer: int
    accepted: bool

    reveals = Reveals.OWN_CARD

    def sentence(self, names: Names) -> str:
        if self.accepted:
            return names.about(
                self.seat, _("You accepted the offer."), _("{name} accepted the offer.")
            )
        return names.about(self.seat, _("You declined the offer."), _("{name} declined the offer."))


class Retracted(PublicEvent, frozen=True, tag="retracted"):
    seat: int
    offer: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(
            self.seat,
            _("You took back an answer to the offer."),
            _("{name} took back an answer to the offer."),
        )


class Withdrawn(PublicEvent, frozen=True, tag="withdrawn"):
    seat: int
    offer: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(self.seat, _("You withdrew the offer."), _("{name} withdrew the offer."))


TYPES = (BankTraded, Offered, Countered, Traded, Answered, Retracted, Withdrawn)
