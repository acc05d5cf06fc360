import pytest

from lobby.matches import signatures
from lobby.matches.opening import Entrant, Plan, start_match
from lobby.matches.records import record_of
from lobby.replays.proof import verify
from tests.lobby.replays import dealt


@pytest.mark.parametrize("in_order", [True, False])
def test_only_a_seating_that_was_drawn_is_said_to_come_from_the_seed(client, ada, ben, in_order):
    entrants = [Entrant(ben), Entrant(ada), *["casual"] * 3]
    match = dealt.play(start_match(Plan(game="whot", players=5), entrants, in_order=in_order).id)

    verdict = verify(record_of(match), signatures.public_key())

    arrivals = {it.name: it.arrival for it in verdict.seating}
    assert (arrivals["Ben"], arrivals["Ada"]) == (1, 2)
    assert ("Seating" in [it.subject for it in verdict.findings if not it.is_proved]) is in_order
    assert ("the seed gives" in client.get(f"/matches/{match}/proof/").text) is not in_order
