"""Whose eyes a replay looks through. This is the one place that decides who may have which."""

from dataclasses import dataclass

from games.core.i18n import Text, _, lazy, translated
from lobby.replays.sources import Source


@translated
@dataclass(frozen=True)
class Vantage:
    key: str
    """As the address has it."""
    label: Text
    seat: int | None = None
    sees_all: bool = False

    def knows(self, seat: int) -> bool:
        return self.sees_all or seat == self.seat


ALL_CARDS_UP = Vantage("all", lazy("All cards up"), sees_all=True)
SPECTATOR = Vantage("spectator", lazy("A spectator's view"))


def vantages(source: Source) -> list[Vantage]:
    """All that this visitor may choose from, the usual one first."""
    seats = [
        Vantage(str(seat), _("{name}'s view", name=it.shown_name), seat)
        for seat, it in enumerate(source.chairs)
    ]
    own = (
        []
        if source.own_seat is None
        else [Vantage(str(source.own_seat), _("My view"), source.own_seat)]
    )
    if source.is_running:
        return [*own, SPECTATOR]
    return [*own, ALL_CARDS_UP, *(it for it in seats if it.seat != source.own_seat), SPECTATOR]


def choose(source: Source, key: str) -> Vantage:
    """Any other than those allowed gives the usual one, so a player's link works for everybody."""
    allowed = vantages(source)
    return next((it for it in allowed if it.key == key.strip().lower()), allowed[0])
