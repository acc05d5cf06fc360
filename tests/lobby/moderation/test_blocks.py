import pytest
from django.template import RequestContext, Template

from lobby.access.blocks import block, block_list, blocked_ids
from lobby.accounts.models import Player
from lobby.matches import joining, states
from lobby.matches.opening import Plan, open_table
from tests import cast
from tests.lobby.moderation.acting import as_guest, sign_up


def join(host, player):
    table = open_table(host, Plan(game="whot", players=3)).id
    answer = cast.client_of(player).post(f"/matches/{table}/join/", headers={"HX-Request": "true"})
    return answer.text, len(states.load(table).chairs)


def test_a_block_holds_both_ways_and_the_refusal_is_the_same_for_both(ada, ben, cy):
    cast.client_of(ada).post("/players/ben/block/")
    assert (blocked_ids(ada), blocked_ids(ben), blocked_ids(cy)) == ({ben.pk}, {ada.pk}, set())
    refused = (str(joining.NOT_FOR_YOU), 1)
    assert join(ada, ben) == join(ben, ada) == refused
    assert join(ada, cy)[1] == 2


def test_only_the_blocker_sees_or_removes_a_block(ada, ben):
    adas, bens = cast.client_of(ada), cast.client_of(ben)
    adas.post("/safety/", {"name": " BEN "})
    assert "Unblock Ben" in adas.get("/safety/").text
    assert "Ada" not in bens.get("/safety/").text
    bens.post("/players/Ada/unblock/")
    assert blocked_ids(ben) == {ada.pk}
    adas.post("/players/Ben/unblock/")
    assert blocked_ids(ben) == set()


@pytest.mark.parametrize(("name", "status"), [("Ada", 422), ("Nobody", 404), ("", 404)])
def test_a_block_needs_another_player(ada, name, status):
    assert cast.client_of(ada).post("/safety/", {"name": name}).status_code == status


def test_blocking_leads_back_only_to_this_site(ada, ben):
    answer = cast.client_of(ada).post("/players/Ben/block/", {"next": "https://example.org/"})
    assert answer.url == "/safety/"


def test_blocks_by_and_of_a_guest_follow_them_into_an_account(ada, ben):
    guest, client = as_guest()
    client.post("/players/Ada/block/")
    block(ben, guest)
    sign_up(client, "Fresh")
    fresh = Player.objects.get(username="Fresh")
    assert (block_list(fresh), block_list(ben)) == ([ada], [fresh])


def test_a_profile_offers_unblocking_only_to_the_blocker(rf, ada, ben):
    def actions(viewer, subject):
        request = rf.get("/")
        request.user = viewer
        included = Template('{% include "moderation/player_actions.html" %}')
        return included.render(RequestContext(request, {"subject": subject}))

    block(ada, ben)
    assert "/players/Ben/unblock/" in actions(ada, ben)
    assert "/players/Ada/block/" in actions(ben, ada)
    assert not actions(ada, ada).strip()


@pytest.mark.parametrize("address", ["nowhere", "/a\r\nb", "//["])
def test_a_way_back_that_is_no_address_leads_to_the_block_list(ada, ben, address):
    assert cast.client_of(ada).post("/players/Ben/block/", {"next": address}).url == "/safety/"
