"""Which matches are rated. The rest are friendly."""

from collections.abc import Sequence
from contextlib import suppress

import games
from games.core.i18n import Message, lazy
from lobby.matches.installed import NotInstalled
from lobby.matches.models import Match, Seat, Status
from lobby.refusals import Invalid


def is_rated(match: Match, seats: Sequence[Seat]) -> bool:
    """For an open table, whether it would be if members took the free seats."""
    if match.status != Status.OPEN:
        return match.is_rated
    with suppress(NotInstalled):
        return match.asked_rated is not False and _obstacle(match, seats) is None
    return False


def check(match: Match, seats: Sequence[Seat]) -> None:
    """A host who asked for a rated match gets one, or a refusal."""
    if match.asked_rated and (why := _obstacle(match, seats)):
        raise Invalid(why)


def keep_friendly(match: Match, seats: Sequence[Seat]) -> None:
    """Before a person sits down. A guest or bot who then leaves must not make their match rated."""
    if match.asked_rated is None and _obstacle(match, seats):
        match.asked_rated = False


def _obstacle(match: Match, seats: Sequence[Seat]) -> Message | None:
    """Why this table cannot be rated, in a player's words."""
    if _has_house_rules(match):
        # A game has one rating, which would mean nothing if a race to 3 points counted towards it.
        return lazy("A table with house rules cannot be rated.")
    if any(seat.player is None for seat in seats):
        return lazy("The site's bots cannot sit at a rated table.")
    if any(seat.player and seat.player.is_guest for seat in seats):
        return lazy("Only members can sit at a rated table.")
    return None


def _has_house_rules(match: Match) -> bool:
    game = match.rules
    for usual in [preset.options for preset in game.presets] or [{}]:
        with suppress(games.SetupError):  # A preset need not suit every number of players.
            settled = game.check_options(usual, match.size)
            if game.check_options(match.options, match.size) == settled:
                return False
    return True
