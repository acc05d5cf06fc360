"""What a table's page says once its match is over."""

from games.core.words import listed, ordinal
from lobby.boards.sight import Avatar, Sight
from lobby.matches import outcomes
from lobby.matches.deal import Ticket
from lobby.matches.frames import Chair, Frame
from lobby.matches.models import LEAVING, Ending, Outcome, Reason
from lobby.tables import regions


def ending(
    frame: Frame, chair: Chair | None, sight: Sight | None, csrf_token: str
) -> regions.Ending:
    label, scores = sight.game.final_scores(sight.view) if sight else ("Score", [])
    standings = [
        regions.Standing(Avatar.of(it), it.place, _remark(it, scores[seat] if scores else None))
        for seat, it in enumerate(frame.chairs)
        if it.place and frame.result
    ]
    return regions.Ending(
        "ending",
        match_id=frame.id,
        headline=headline(frame, chair),
        explanation=_explanation(frame, chair),
        score_label=label,
        standings=tuple(sorted(standings, key=lambda standing: standing.place)),
        changes_ratings=frame.is_rated and frame.ending != Ending.VOIDED,
        rematch_ticket=Ticket.new() if chair else None,
        has_rematch=bool(frame.rematch_id),
        is_guest=bool(chair and chair.is_guest),
        csrf_token=csrf_token,
    )


def headline(frame: Frame, chair: Chair | None) -> str:
    if frame.ending == Ending.VOIDED:
        return "The match was voided."
    if not frame.has_outcomes:
        return "The match was called off."
    if any(other.outcome == Outcome.DRAWN for other in frame.chairs):
        return "It's a draw."
    winners = [other.name for other in frame.chairs if other.outcome == Outcome.WON]
    if not winners:
        return "You lost." if chair else "Every player left, so nobody won."
    if chair and chair.outcome == Outcome.WON:
        return "You won!" if len(winners) == 1 else "You share the win!"
    won = f"{listed(winners)} won."
    if chair and chair.place and frame.size > 2 and chair.reason not in LEAVING:
        return f"{won} You came {ordinal(chair.place)}."
    return won


def _explanation(frame: Frame, chair: Chair | None) -> str:
    if frame.ending == Ending.DECLARED:
        return outcomes.explanation(Reason.DECLARED)
    if not frame.has_outcomes:
        return "Nobody won or lost."
    why = outcomes.explanation(chair.reason) if chair else ""
    return f"{why} No player stayed to the end." if why and not frame.result else why


def _remark(chair: Chair, score: int | None) -> str:
    if chair.reason in LEAVING:
        return str(Reason(chair.reason).label)
    return "" if score is None or chair.has_left else str(score)
