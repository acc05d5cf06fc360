"""The routes. Their docstrings are the API's reference page."""

from typing import Any, Literal

from django.db import transaction
from ninja import Query, Router, Status

import games
from games.core.i18n import _
from lobby.api import bodies, listing, responses
from lobby.api.tokens import AuthenticatedRequest, Bearer
from lobby.boards.registry import presenter_of, presenters
from lobby.matches import deadlines, deal, moves, opening, records, seating, states, undo
from lobby.matches.installed import NotInstalled
from lobby.matches.models import StandIn
from lobby.refusals import Conflict
from lobby.replays import allowances

router = Router()


def answers(answer: object, *refusals: int, status: int = 200) -> dict[int, object]:
    """A read-only token and an unknown parameter are among the refusals of any route."""
    refused = sorted({*refusals, 401, 403, 422, 429, 503})
    return {status: answer, **dict.fromkeys(refused, responses.Error)}


BAD_BODY = (400, 413, 422)
MATCH = "/matches/{slug:match_id}"


@router.post(
    "/matches",
    response=answers(responses.Match, *BAD_BODY, 403, 409, status=201),
    tags=["Matches"],
)
def open_a_table(request: AuthenticatedRequest, body: bodies.NewTable) -> Status[responses.Match]:
    """You are seated. If bots take all the other seats, the match starts at once."""
    plan, ticket = body.plan(), body.checked_ticket()
    with transaction.atomic():
        match_state = opening.open_table(
            request.auth, plan, ticket=ticket, word=body.word, setup=body.setup, by_token=True
        )
        if ticket and match_state.id != ticket.match_id:
            raise Conflict(_("That ticket has been used. Get another."))
    return Status(201, responses.Match.seen_by(request.auth.pk, match_state))


@router.get("/matches", response=answers(responses.Page, 400, 422), tags=["Matches"])
def list_your_matches(
    request: AuthenticatedRequest,
    paging: Query[listing.Paging],
    turn: Literal["mine"] | None = None,
    status: responses.MatchStatus | None = None,
    game: str = "",
) -> responses.Page:
    """The newest first. With `turn=mine`, those in which you may move, the most pressing first."""
    matches = (listing.own_turns if turn else listing.own_matches)(request.auth)
    if game:
        matches = matches.filter(game=listing.game_named(game))
    return listing.page(matches.filter(status=status) if status else matches, paging, request.auth)


@router.get(MATCH, response=answers(responses.Match, 404), tags=["Matches"])
def see_a_match(request: AuthenticatedRequest, match_id: str) -> responses.Match:
    """From your seat, or as a spectator if you have none."""
    return responses.Match.seen_by(request.auth.pk, states.load(match_id))


@router.post(
    f"{MATCH}/join",
    response=answers(responses.Match, *BAD_BODY, 403, 404, 409),
    tags=["Matches"],
)
def join_a_table(
    request: AuthenticatedRequest, match_id: str, body: bodies.Seating | None = None
) -> responses.Match:
    """The match starts when its seats are full, and a live one when its people are there too.
    Joining again takes no second seat, but takes yours back from a bot that has held it since
    your third timeout."""
    body = body or bodies.Seating()
    if (game := states.load(match_id).game) not in presenters():
        raise NotInstalled(game)
    match_state = seating.join(match_id, request.auth, body.word, body.setup, by_token=True)
    chair = match_state.chair_of(request.auth.pk)
    if chair and chair.stand_in == StandIn.ABSENT and not match_state.is_over:
        deadlines.take_back_seat(match_id, request.auth)
        match_state = states.load(match_id)
    return responses.Match.seen_by(request.auth.pk, match_state)


@router.post(f"{MATCH}/leave", response=answers(None, 403, 404, 409, status=204), tags=["Matches"])
def leave_an_open_table(request: AuthenticatedRequest, match_id: str) -> Status[None]:
    """The table closes with its last player. To leave a running match, play `forfeit`."""
    seating.leave(match_id, request.auth)
    return Status(204, None)


@router.post(
    f"{MATCH}/moves",
    response=answers(responses.Match, *BAD_BODY, 403, 404, 409),
    auth=Bearer(is_read=False),  # Moves have an allowance of their own.
    tags=["Matches"],
)
def make_a_move(
    request: AuthenticatedRequest, match_id: str, body: bodies.NewMove
) -> responses.Match:
    """Checked in this order: seated (403), known key (200, and no second move), stale (409),
    legal (422)."""
    match_state = moves.make_move(match_id, request.auth, body.move, body.version, body.key)
    return responses.Match.seen_by(request.auth.pk, match_state)


@router.post(
    f"{MATCH}/undo",
    response=answers(responses.Match, *BAD_BODY, 403, 404, 409),
    tags=["Matches"],
)
def undo_a_move(request: AuthenticatedRequest, match_id: str, body: bodies.Undo) -> responses.Match:
    """Asks to undo your last move and all that followed it, or answers the open request.
    The site's bots agree at once. Where it cannot be undone, a 409 says why."""
    match_state = undo.ask_or_answer(match_id, request.auth, body.version, agrees=body.agree)
    return responses.Match.seen_by(request.auth.pk, match_state)


@router.get(f"{MATCH}/record", response=answers(dict[str, Any], 403, 404), tags=["Matches"])
def get_the_record(request: AuthenticatedRequest, match_id: str) -> dict[str, Any]:
    """Every move, the seed and the proof of the deal, once the match is over."""
    allowances.spend_moves_of(request.auth.pk, states.load(match_id).version)
    return records.record_of(match_id)


@router.get("/tables", response=answers(responses.Page, 400, 422), tags=["Lobby"])
def list_open_tables(
    request: AuthenticatedRequest, paging: Query[listing.Paging], game: str = ""
) -> responses.Page:
    """Public tables with a free seat that a program may take, the newest first. Those past a
    host's five newest come last."""
    return listing.page(
        listing.open_tables(listing.game_named(game), request.auth), paging, request.auth
    )


@router.post("/tickets", response=answers(responses.Ticket, status=201), tags=["Lobby"])
def get_a_ticket(request: AuthenticatedRequest) -> Status[responses.Ticket]:
    """Shows a table's commitment before you open it, so that your `word` can count in its deal."""
    ticket = deal.Ticket.new()
    return Status(201, responses.Ticket(ticket=ticket.signed, commitment=ticket.commitment))


@router.get("/games", response=answers(responses.Games), tags=["Lobby"])
def list_the_games(request: AuthenticatedRequest) -> responses.Games:
    """Each with its player counts and options."""
    offered = [games.get(name) for name in games.names() if name in presenters()]
    return responses.Games(items=[responses.Rules.of(game) for game in offered])


@router.get("/games/{slug:game}/cards", response=answers(responses.Cards, 404), tags=["Lobby"])
def list_a_games_cards(request: AuthenticatedRequest, game: str) -> responses.Cards:
    """What the ids in its views and moves stand for. A game whose cards need no words has none."""
    return responses.Cards(items=presenter_of(game).game.cards())


@router.get("/me", response=answers(responses.Account), tags=["Lobby"])
def see_your_account(request: AuthenticatedRequest) -> responses.Account:
    """Whose token this is."""
    return responses.Account(name=request.auth.username, is_bot=request.auth.is_bot)
