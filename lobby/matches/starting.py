"""From an open table to a dealt game."""

from collections.abc import Sequence
from typing import cast

import games
from games.core.chance import Seed
from lobby.matches import clocks, deal, rated
from lobby.matches.change import Change
from lobby.matches.models import Match, Pace, Seat, Status
from lobby.matches.paces import Timing
from lobby.refusals import Invalid


def words_of(seats: Sequence[Seat]) -> list[str]:
    return [seat.word for seat in sorted(seats, key=lambda seat: seat.arrival)]


def seed_of(match: Match, seats: Sequence[Seat]) -> Seed:
    if (chosen := match.chosen_seed) is not None:
        return cast(Seed, chosen)
    return deal.seed(match.secret, words_of(seats))


def settle_size(change: Change) -> None:
    """Close the table to more players, if its rules suit those who are seated."""
    match = change.match
    match.size = len(change.seats)
    try:
        match.rules.check_options(match.options, match.size)
    except games.SetupError as error:
        raise Invalid(str(error)) from error
    rated.check(match, change.seats)  # With fewer players, the same options may be house rules.


def start(change: Change) -> None:
    """Call `settle_size` first."""
    match = change.match
    seed = seed_of(match, change.seats)
    if not match.has_given_order:
        change.seats = [change.seats[arrival] for arrival in deal.seating(seed, len(change.seats))]
    for number, seat in enumerate(change.seats):
        seat.number = number
    match.rules_version = match.rules.rules_version
    try:
        match.options = match.rules.check_options(match.options, match.size)
        setups = [seat.setup for seat in change.seats]
        change.table = games.start(match.game, match.size, seed, match.options, setups=setups)
    except games.SetupError as error:
        raise Invalid(str(error)) from error

    match.is_rated = rated.is_rated(match, change.seats)
    people = [seat.player for seat in change.seats if seat.player]
    is_untimed = match.has_default_pace and len(people) == 1
    clocks.set_pace(change, Timing(Pace.UNTIMED) if is_untimed else clocks.timing_of(match))
    match.status = Status.PLAYING
    match.started_at = match.moved_at = change.now
