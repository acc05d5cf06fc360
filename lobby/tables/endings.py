"""What a table's page says once its match is over."""

from games.core.i18n import _, ngettext
from games.core.words import figure, listed, ordinal
from lobby.boards.registry import presenter_of, presenters
from lobby.boards.sight import Avatar, Sight
from lobby.matches import outcomes, rematch
from lobby.matches.deal import Ticket
from lobby.matches.models import LEAVING, Ending, Outcome, Reason
from lobby.matches.states import Chair, MatchState
from lobby.tables import regions
from lobby.tables.terms import Terms


def ending(
    match_state: MatchState, chair: Chair | None, sight: Sight | None, csrf_token: str
) -> regions.Ending:
    label, scores = sight.game.final_scores(sight.view) if sight else (_("Score"), [])
    standings = [
        regions.Standing(Avatar.of(it), it.place, _remark(it, scores[seat] if scores else None))
        for seat, it in enumerate(match_state.chairs)
        if it.place and match_state.result
    ]
    game = match_state.rematch_game if match_state.rematch_game in presenters() else ""
    terms = Terms.of_plan(rematch.next_table(match_state, game or match_state.game))
    may_go_on = chair is not None and not match_state.is_arranged
    return regions.Ending(
        "ending",
        match_id=match_state.id,
        headline=headline(match_state, chair),
        explanation=outcomes.why_it_ended(match_state, chair),
        score_label=str(label),
        standings=tuple(sorted(standings, key=lambda standing: standing.place)),
        changes_ratings=match_state.is_rated and match_state.ending != Ending.VOIDED,
        rematch_ticket=_rematch_ticket(match_state) if may_go_on else None,
        rematch_terms=terms.with_holidays(it for it in match_state.chairs if it != chair),
        rematch_id=match_state.rematch_id,
        next_game=presenter_of(game).game.title if game else "",
        has_other_games=may_go_on and bool(presenters().keys() & rematch.other_games(match_state)),
        is_part_of_evening=bool(match_state.evening),
        origin=match_state.origin,
        setup_noun=presenter_of(game or match_state.game).setup_noun,
        is_guest=bool(chair and chair.is_guest),
        can_be_reviewed=bool(sight and sight.latest and sight.game.can_imagine),
        csrf_token=csrf_token,
    )


def headline(match_state: MatchState, chair: Chair | None) -> str:
    if match_state.ending == Ending.VOIDED:
        return _("The match was voided.")
    if match_state.needs_everyone and not match_state.has_started:
        return _("The match is off, as not everyone could play.")
    if not match_state.has_outcomes:
        return _("The match was called off.")
    if any(other.outcome == Outcome.DRAWN for other in match_state.chairs):
        return _("It's a draw.")
    winners = [other.shown_name for other in match_state.chairs if other.outcome == Outcome.WON]
    if not winners:
        return _("You lost.") if chair else _("Every player left, so nobody won.")
    if chair and chair.outcome == Outcome.WON:
        return _("You won!") if len(winners) == 1 else _("You share the win!")
    won = ngettext("{names} won.", "{names} won.", len(winners), names=listed(winners))
    if chair and chair.place and match_state.size > 2 and chair.reason not in LEAVING:
        return " ".join([won, _("You came {place}.", place=ordinal(chair.place))])
    return won


def _rematch_ticket(match_state: MatchState) -> Ticket:
    """Once there is a rematch, the form carries its commitment."""
    return Ticket(match_state.rematch_id) if match_state.rematch_id else Ticket.new()


def _remark(chair: Chair, score: int | None) -> str:
    if chair.reason in LEAVING:
        return str(Reason(chair.reason).label)
    return "" if score is None or chair.has_left else figure(score)
