"""The matches' due work."""

from contextlib import suppress

from lobby.matches import (
    automatic,
    bots,
    clocks,
    deadlines,
    experts,
    invitations,
    ready_check,
    rematch,
    seating,
)
from lobby.refusals import NotFound
from lobby.work.tasks import Handler


def _unless_gone(handler: Handler) -> Handler:
    def run(match_id: str) -> None:
        with suppress(NotFound):
            handler(match_id)

    return run


automatic.AUTOMATIC_MOVE.handler(_unless_gone(bots.move_if_due))
experts.THINK.handler(_unless_gone(bots.think))
experts.THINK_IN_FULL.handler(_unless_gone(bots.think))
clocks.ALARM.handler(_unless_gone(deadlines.ring))
seating.CLOSE_STALE_TABLE.handler(_unless_gone(seating.close_if_stale))
seating.FORGET_REMATCH.handler(_unless_gone(rematch.forget_if_off))
ready_check.END_CALL.handler(_unless_gone(seating.end_call))
invitations.DECLINE_REMATCHES.handler(invitations.decline_rematches)
