"""What the players of a running match settle among themselves."""

from lobby.matches import consent, handover, pauses, states
from lobby.matches.models import Seat
from tests import cast
from tests.lobby.access.roles import ANYONE, MEMBERS, SEATED

PAGES = {
    "POST /matches/{asking}/answer/ decline={request}": SEATED,
    "POST /matches/{friendly}/pause/ minutes=5": SEATED,
    "POST /matches/{pausing}/go-on/": SEATED,
    "POST /matches/{friendly}/more-time/ seat=1": SEATED,
    "POST /matches/{friendly}/call-off/": SEATED,
    "POST /matches/{held_up}/let-a-bot-play/": SEATED,
    "POST /matches/{held_up}/stop-waiting/": SEATED,
    "GET /matches/{friendly}/hand-over/": SEATED,
    "POST /matches/{friendly}/hand-over/": SEATED,
    "GET /matches/{friendly}/take-over/{seat_token}/": ANYONE,
    "POST /matches/{friendly}/take-over/{seat_token}/": ANYONE,
    'POST /api/v1/matches/{friendly}/requests {{"kind": "pause"}}': SEATED,
    'POST /api/v1/matches/{asking}/requests/{request} {{"agree": false}}': SEATED,
    'POST /api/v1/matches/{friendly}/more-time {{"seat": 1}}': SEATED,
    "POST /api/v1/matches/{held_up}/let-a-bot-play": SEATED,
    "POST /api/v1/matches/{friendly}/hand-over": SEATED,
    "DELETE /api/v1/matches/{friendly}/hand-over": SEATED,
    'POST /api/v1/matches/{friendly}/take-over {{"token": "{seat_token}"}}': MEMBERS,
}


def things(named, seated, other):
    # On a quicker clock they would end by timeouts during a slow walk over the pages.
    asking, friendly, pausing = (
        cast.match(seated, other, pace="live", turn_seconds=600, rated=False) for _ in range(3)
    )
    consent.ask_for_pace(asking, other, "untimed", None)
    for player in (seated, other):
        pauses.ask_for_pause(pausing, player, 5)
    held_up = cast.match(other, seated, pace="untimed")
    Seat.objects.filter(match=held_up, player=other).update(is_overdue=True)
    return {
        "asking": asking,
        "request": states.load(asking).proposal.id,
        "friendly": friendly,
        "seat_token": handover.offer(friendly, other),
        "pausing": pausing,
        "held_up": held_up,
    }
