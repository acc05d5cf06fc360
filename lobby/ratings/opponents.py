"""Whether a rating was earned against enough people for a leaderboard."""

from collections import Counter, defaultdict
from collections.abc import Iterable

MATCHES_LOOKED_AT = 200
FEWEST_OPPONENTS = 6
A_FEW = 3
ORDINARY_LEAD = 3
"""Being this many wins ahead of somebody says nothing against either of you."""
REPEATED_WINS_A_MEETING = 1.5
"""Enough for the champion of a small club, who wins nearly everything."""


def are_varied(player_id: int, seats: Iterable[tuple[str, int | None, int | None]]) -> bool:
    """`seats` has the match, player and place of everybody in the player's latest rated matches.

    The player must have met enough people, and their lead over the few whom they beat most must
    be in proportion to their meetings with all the rest, which are what tests the rating.
    """
    matches: dict[str, dict[int, int]] = defaultdict(dict)
    for match_id, who, place in seats:
        if who and place:
            matches[match_id][who] = place
    meetings, lead = Counter[int](), Counter[int]()
    for places in matches.values():
        if own := places.pop(player_id, None):
            for other, place in places.items():
                meetings[other] += 1
                lead[other] += (own < place) - (own > place)
    most_beaten = {other: wins for other, wins in lead.most_common(A_FEW) if wins > ORDINARY_LEAD}
    repeated_wins = sum(wins - ORDINARY_LEAD for wins in most_beaten.values())
    with_the_rest = sum(count for other, count in meetings.items() if other not in most_beaten)
    is_tested = repeated_wins < REPEATED_WINS_A_MEETING * with_the_rest
    return len(meetings) >= FEWEST_OPPONENTS and is_tested
