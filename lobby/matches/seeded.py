"""A match against the site's bots from a seed that the player chose, so that it can be repeated."""

import games
from games.core.chance import Seed
from games.core.i18n import _
from lobby.matches.models import Match
from lobby.refusals import Invalid

MAX_SEED_LENGTH = 100


def check(seed: Seed, *, players: int, bots: int, rated: bool | None) -> None:
    if bots != players - 1:
        raise Invalid(_("A seed shows every card, so the site's bots must take all other seats."))
    if rated:
        raise Invalid(_("A match with a chosen seed cannot be rated."))
    if not 0 < len(text := str(seed)) <= MAX_SEED_LENGTH or not text.isprintable():
        raise Invalid(_("A seed has 1 to {most} printable characters.", most=MAX_SEED_LENGTH))


def seed_of_bot(match: Match, table: games.Table, seat: int) -> str | None:
    """For its next move. The table's version leaves out what was undone."""
    return None if match.chosen_seed is None else f"{match.chosen_seed}:{table.version}:{seat}"


def bots_go_first(table: games.Table, seat: int) -> bool:
    """Where several may act at once, the player is last, or timing would decide the order.

    A bot whose offer is open waits for the answers, so it does not count.
    """
    waiting_for, must_act = table.waiting_for(), table.must_act()
    bots = [it for it in waiting_for if it != seat and (seat in must_act or it not in must_act)]
    return seat in waiting_for and bool(bots)
