"""Trade with the bank and between players. `give` and `take` are as `seat` would put them."""

from games.catan.goods import in_words
from games.core.events import Names, PublicEvent


class _Exchange(PublicEvent, frozen=True):
    seat: int
    give: dict[str, int]
    take: dict[str, int]

    @property
    def terms(self) -> str:
        return f"{in_words(self.give.items())} for {in_words(self.take.items())}"


class BankTraded(_Exchange, frozen=True, tag="bank_traded"):
    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} gave the bank {self.terms}."


class Offered(_Exchange, frozen=True, tag="offered"):
    offer: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} offered {self.terms}."


class Countered(_Exchange, frozen=True, tag="countered"):
    offer: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} offered {self.terms} instead."


class Traded(_Exchange, frozen=True, tag="traded"):
    offer: int
    partner: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} gave {names.object(self.partner)} {self.terms}."


class Answered(PublicEvent, frozen=True, tag="answered"):
    seat: int
    offer: int
    accepted: bool

    def sentence(self, names: Names) -> str:
        return (
            f"{names.subject(self.seat)} {'accepted' if self.accepted else 'declined'} the offer."
        )


class Retracted(PublicEvent, frozen=True, tag="retracted"):
    seat: int
    offer: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} took back an answer to the offer."


class Withdrawn(PublicEvent, frozen=True, tag="withdrawn"):
    seat: int
    offer: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} withdrew the offer."


TYPES = (BankTraded, Offered, Countered, Traded, Answered, Retracted, Withdrawn)
