import pytest

from lobby.api.responses import Match
from lobby.matches import states
from lobby.matches.moves import make_move
from lobby.refusals import Stale
from tests import cast


def test_a_confirmation_chosen_before_a_retraction_is_stale_and_a_later_one_is_made(ada, ben):
    position = {"hands": [{"wool": 3}, {"ore": 1}], "dice": [12]}
    match = cast.match(ada, ben, game="catan", position=position)
    for who, move in [(ada, "roll"), (ada, "offer 1 wool for 1 ore"), (ben, "accept 1")]:
        seen = cast.move(match, who, move)
    assert [Match.seen_by(it.pk, seen).retractions for it in (ada, ben)] == [[], ["retract 1"]]

    cast.move(match, ben, "retract 1")
    cast.move(match, ben, "counter 1 1 ore for 3 wool")
    with pytest.raises(Stale):
        make_move(match, ada, "confirm 1 with 1", seen.version, "late")
    cast.move(match, ada, "confirm 1 with 1")
    assert states.load(match).table.view(0)["offer"] is None
