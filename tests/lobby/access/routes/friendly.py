"""What the players of a running match settle among themselves."""

from lobby.matches import consent, states
from tests import cast
from tests.lobby.access.roles import SEATED

PAGES = {
    "POST /matches/{asking}/answer/ decline={request}": SEATED,
}


def things(named, seated, other):
    asking = cast.match(seated, other)
    consent.ask_for_pace(asking, other, "live", 10)
    return {"asking": asking, "request": states.load(asking).proposal.id}
