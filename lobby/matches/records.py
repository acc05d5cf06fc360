"""The record of a match that is over, with the proof of its deal and the site's signature."""

from datetime import datetime
from typing import Any

from games.core.i18n import _
from games.core.table import RECORD_FORMAT
from lobby.matches import log, signatures, states
from lobby.matches.models import Status
from lobby.matches.starting import seed_of, words_of
from lobby.refusals import Forbidden, NotFound
from lobby.typed import unisolated


def record_of(match_id: str) -> dict[str, Any]:
    match, seats = states.read(match_id)
    if not match.is_over:
        raise Forbidden(_("The record shows every card, so it is kept until the match is over."))
    if match.started_at is None:
        raise NotFound(_("This table closed before the game began, so it has no record."))
    setups = [seat.setup for seat in seats]
    moves = log.standing_moves(match_id).values_list("seat", "text", "made_at", "made_by")
    proof = {
        "commitment": match.commitment,
        "secret": match.secret,
        "words": words_of(seats),
        **({"seating": "given"} if match.has_given_order else {}),
    }
    record = {
        "format": RECORD_FORMAT,
        "game": match.game,
        "rules_version": match.rules_version,
        "players": match.size,
        "options": match.options,
        "seed": seed_of(match, seats),
        **({"setups": setups} if any(setups) else {}),
        "names": [unisolated(seat.name) for seat in seats],
        "started_at": _time(match.started_at),
        "ended_at": _time(match.ended_at),
        "result": [seat.place for seat in seats] if match.status == Status.FINISHED else None,
        "ending": match.ending,
        "stand_ins": [seat.index for seat in seats if seat.stand_in],
        **({"proof": proof} if match.chosen_seed is None else {"seeded": True}),
        "moves": [
            {"seat": seat, "move": text, "at": _time(at), "by": by} for seat, text, at, by in moves
        ],
    }
    return signatures.signed(record)


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="milliseconds") if moment else None
