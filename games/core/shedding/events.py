"""Events that shedding games share. Each game words those that name its stock."""

from games.core.events import Names, PublicEvent, Reveals
from games.core.i18n import _


class Skipped(PublicEvent, frozen=True, tag="skipped"):
    seat: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        return names.about(self.seat, _("You missed a turn."), _("{name} missed a turn."))


class PileReshuffled(PublicEvent, frozen=True):
    count: int


class HandReturned(PublicEvent, frozen=True):
    """A leaver's."""

    seat: int
    count: int


def last_one_left(seat: int, names: Names) -> str:
    own = _("You won, as everyone else had left.")
    return names.about(seat, own, _("{name} won, as everyone else had left."))
