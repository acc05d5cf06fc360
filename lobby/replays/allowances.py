"""How much replaying, advising and uploading one visitor can ask of the server."""

from allauth.account.adapter import get_adapter
from django.http import HttpRequest

from games.core.i18n import lazy
from lobby import limits
from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of

STEPS_A_MINUTE = 1200
HINTS_A_MINUTE = 120
UPLOADS_AN_HOUR = 60
REVIEWS_AN_HOUR = 20
"""For an account. All the guests at one address share as many, since guests cost nothing."""
THOUSANDS_OF_MOVES_A_MINUTE = 200
LONG_MATCH = 5_000
SITE_THOUSANDS_OF_MOVES_A_MINUTE = 500
"""In long matches, from all visitors together. Running out of it holds up no ordinary replay."""

_STEPS = lazy("Slow down: the limit is {count} replay steps a minute.")
_HINTS = lazy("Slow down: the limit is {count} hints a minute.")
_UPLOADS = lazy("Slow down: the limit is {count} uploads an hour.")
_REVIEWS = lazy("Slow down: the limit is {count} reviews an hour.")
_MOVES = lazy("Slow down: the limit is {count} thousand recorded moves a minute.")
_LONG_RECORDS = lazy("Slow down: the limit is {count} thousand moves of long records a minute.")


def spend_step(request: HttpRequest) -> None:
    player = player_of(request)
    limits.spend(_STEPS, player.pk if player else _address(request), STEPS_A_MINUTE, 60)


def spend_hint(player_id: int | None) -> None:
    limits.spend(_HINTS, player_id, HINTS_A_MINUTE, 60)


def spend_review(request: HttpRequest, player: Player) -> None:
    limits.spend(
        _REVIEWS, _address(request) if player.is_guest else player.pk, REVIEWS_AN_HOUR, 3600
    )


def spend_upload(request: HttpRequest) -> None:
    limits.spend(_UPLOADS, _address(request), UPLOADS_AN_HOUR, 3600)


def spend_moves(request: HttpRequest, moves: int) -> None:
    """Before reading or playing through this many. By address, since guests cost nothing."""
    spend_moves_of(_address(request), moves)


def spend_moves_of(reader: str | int, moves: int) -> None:
    thousands = range(moves // 1000)
    for _thousand in thousands:
        limits.spend(_MOVES, reader, THOUSANDS_OF_MOVES_A_MINUTE, 60)
    for _thousand in thousands if moves >= LONG_MATCH else ():
        limits.spend(_LONG_RECORDS, "site", SITE_THOUSANDS_OF_MOVES_A_MINUTE, 60)


def _address(request: HttpRequest) -> str:
    return str(get_adapter().get_client_ip(request))
