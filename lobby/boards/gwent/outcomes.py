"""How the last round ended, which stays on the table until the viewer has seen it."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.gwent.events import RoundEnded
from lobby.boards.sight import Sight, Step


@dataclass(frozen=True)
class Outcome:
    ended: RoundEnded
    headline: str
    verdict: str
    """For the viewer: "won", "lost" or "tied". Whoever wins, a spectator sees a round "won"."""

    @property
    def score(self) -> str:
        figures = f"{max(self.ended.scores)} to {min(self.ended.scores)}"
        return f"{figures}, so both lose it" if self.verdict == "tied" else figures


def outcome_of(sight: Sight, latest_first: Iterable[Step]) -> Outcome | None:
    """A player's stays until their next move, and a spectator's until play goes on."""
    for step in latest_first:
        for event in reversed(step.events):
            if isinstance(event, RoundEnded):
                return _told(event, sight)
        is_watching_play = sight.seat is None and sight.view["phase"] != "mulligan"
        if step.seat == sight.seat or is_watching_play:
            break
    return None


def _told(ended: RoundEnded, sight: Sight) -> Outcome:
    if ended.winner is None:
        return Outcome(ended, f"Round {ended.round} was tied", "tied")
    headline = f"{sight.names.subject(ended.winner)} won round {ended.round}"
    return Outcome(ended, headline, "won" if sight.seat in (ended.winner, None) else "lost")
