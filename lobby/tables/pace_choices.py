"""The paces that forms offer, each as one value such as "live:30"."""

from typing import Any

from games.core.game import Game
from games.core.i18n import _
from lobby.boards.regions import Region
from lobby.matches import installed
from lobby.matches.models import Pace
from lobby.matches.paces import DAY, HOUR, MINUTE, Timing
from lobby.refusals import Malformed
from lobby.tables.terms import Terms
from lobby.typed import whole_number

_LIVE = (10, 20, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE)
_BY_TURN = (HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY)


class PacePicker(Region, frozen=True):
    """In a running match's menu. It is a region so that it follows a change of pace."""

    game: str
    terms: Terms
    macro = "tables/terms.jinja#pace_picker"

    @property
    def choices(self) -> list[tuple[str, str]]:
        """Every other pace. To propose one is to agree to it, so each names any risk it adds."""
        others = (it for it in _timings(installed.rules_of(self.game)) if it != self.terms.timing)
        return [(value_of(it), " · ".join([str(it), *self._new_risks(it)])) for it in others]

    def _new_risks(self, timing: Timing) -> list[str]:
        return [
            str(it.text) for it in self.terms.at(timing) if it.is_warning and it not in self.terms
        ]


def value_of(timing: Timing) -> str:
    return f"{timing.pace}:{timing.seconds}"


def choices(game: Game[Any, Any]) -> list[tuple[str, str]]:
    return [(value_of(timing), str(timing)) for timing in _timings(game)]


def _timings(game: Game[Any, Any]) -> list[Timing]:
    return [
        *(Timing(Pace.LIVE, seconds) for seconds in sorted({*_LIVE, game.spell_seconds})),
        *(Timing(Pace.TURN, seconds) for seconds in _BY_TURN),
        Timing(Pace.UNTIMED),
    ]


def read(value: str) -> tuple[str, int | None]:
    pace, _colon, seconds = value.partition(":")
    number = whole_number(seconds, most_digits=9)
    if seconds and number is None:
        raise Malformed(_("Choose a pace from the list."))
    return pace, number
