"""What can be replayed, a match or an upload, and how much of it this visitor may see."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

import games
from games.core.game import Game
from games.core.i18n import _
from games.core.table import RECORD_FORMAT
from lobby.accounts.sessions import player_of
from lobby.matches import installed, log, states
from lobby.matches.models import Match, Seat
from lobby.matches.starting import seed_of
from lobby.matches.states import Chair
from lobby.refusals import NotFound, Unavailable
from lobby.replays import allowances, timeline_cache, uploads
from lobby.replays.fields import SiteMove, SiteRecord
from lobby.replays.timeline import Timeline

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Source:
    timeline: Timeline
    chairs: Sequence[Chair]
    """As they are at the end."""
    url: str
    proof_url: str
    match_id: str = ""
    """Empty for an upload."""
    expires_at: datetime | None = None
    ending: str = ""
    is_running: bool = False
    own_seat: int | None = None
    allows_advice: bool = True
    can_be_reviewed: bool = False

    @property
    def game(self) -> Game[Any, Any]:
        return games.get(self.timeline.record.game)


def match_source(request: HttpRequest, match_id: str) -> Source:
    match, seats = states.read(match_id)
    installed.require(match.game)
    match_state, player = states.state_of(match, seats), player_of(request)
    if not match_state.has_started:
        raise NotFound(_("No game has begun at this table, so there is nothing to replay."))
    chair = match_state.chair_of(player.pk if player else None)
    return Source(
        timeline=_match_timeline(request, match, seats),
        chairs=match_state.chairs,
        url=reverse("replay", args=[match_id]),
        proof_url=reverse("proof", args=[match_id]),
        match_id=match_id,
        ending=match_state.ending,
        is_running=not match_state.is_over,
        own_seat=chair.number if chair else None,
        allows_advice=match_state.is_over or match_state.is_practice_for(chair),
        can_be_reviewed=match_state.is_over and match_state.rules.can_imagine,
    )


def upload_source(request: HttpRequest, upload_id: str) -> Source:
    upload = uploads.find(upload_id)
    timeline = timeline_cache.find(upload.pk)
    if timeline is None:
        allowances.spend_moves(request, upload.length)
        stored = uploads.unpack(upload)
        if stored.game.strip().lower() not in games.names():
            raise NotFound(_("The game of this upload is no longer installed on this site."))
        timeline = timeline_cache.keep(upload.pk, Timeline.of(stored))
    record = timeline.record
    result = record.result
    if record.ending is None:
        result = timeline.table_at(timeline.length).result
    return Source(
        timeline=timeline,
        chairs=[
            Chair(
                id=seat, number=seat, name=record.name(seat), place=result[seat] if result else None
            )
            for seat in range(record.players)
        ],
        url=reverse("upload_replay", args=[upload_id]),
        proof_url=reverse("upload_proof", args=[upload_id]),
        expires_at=upload.expires_at,
        ending=record.ending or "",
    )


def _match_timeline(request: HttpRequest, match: Match, seats: Sequence[Seat]) -> Timeline:
    """Only the moves made since it was last looked at are fetched and played."""
    key = f"{match.pk}:{match.undone}"  # After an undo, what is known may no longer stand.
    known = timeline_cache.find(key)
    if known and known.length == match.move_count:
        return known
    try:
        if known is None or known.length > match.move_count:
            known, after = Timeline.of(opening_record(match, seats)), 0
        else:
            after = known.length + match.undone
        allowances.spend_moves(request, match.move_count - known.length)
        later = (log.standing_moves if match.undone else log.moves)(match.pk, after, match.version)
        moves = [SiteMove(*row) for row in later.values_list("seat", "text", "made_by")]
        return timeline_cache.keep(key, known.extended(moves))
    except games.RecordError as error:
        # Its words name the move, which may be a secret.
        logger.exception("Match %s cannot be replayed", match.pk)
        raise Unavailable(_("This match cannot be replayed. The fault is on our side.")) from error


def opening_record(match: Match, seats: Sequence[Seat]) -> SiteRecord:
    return SiteRecord(
        format=RECORD_FORMAT,
        game=match.game,
        rules_version=match.rules_version,
        players=match.size,
        options=match.options,
        seed=seed_of(match, seats),
        setups=[seat.setup for seat in seats],
        moves=[],
    )
