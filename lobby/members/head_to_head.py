"""One player's record against another, from the matches in which both sat."""

from dataclasses import dataclass
from math import inf

from lobby.accounts.models import Player
from lobby.matches import installed
from lobby.matches.models import LEAVING, Outcome, Seat


@dataclass
class Record:
    game: str
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def title(self) -> str:
        return installed.title_of(self.game)

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def records(player: Player, opponent: Player) -> list[Record]:
    """By game, the most played first. At a larger table, whoever placed higher has won."""
    decided = Seat.objects.filter(player=player).exclude(outcome__in=("", Outcome.NONE))
    pairs = decided.filter(match__seats__player=opponent).values_list(
        "match__game", "reason", "place", "match__seats__reason", "match__seats__place"
    )
    by_game: dict[str, Record] = {}
    for game, own_reason, own_place, reason, place in pairs:
        own, theirs = _rank(own_reason, own_place), _rank(reason, place)
        record = by_game.setdefault(game, Record(game))
        record.won += own < theirs
        record.drawn += own == theirs
        record.lost += own > theirs
    return sorted(by_game.values(), key=lambda it: (-it.played, it.game))


def _rank(reason: str, place: int | None) -> float:
    """Lower is better. As in ratings, those who left share the place behind all who stayed."""
    return inf if reason in LEAVING or place is None else place
