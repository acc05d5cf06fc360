import pytest
from django.urls import reverse

from lobby.access.blocks import block
from lobby.accounts.guests import new_guest
from lobby.accounts.models import Player
from lobby.matches import rulings
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from lobby.members import directory, following, head_to_head
from lobby.members.models import Follow
from lobby.profiles.deletion import delete_account
from lobby.profiles.download import data_of
from lobby.refusals import Conflict
from lobby.tables import lists
from lobby.tables.lobby_page import Viewer, public_lists
from tests import cast
from tests.lobby.members.lobbies import lobby
from tests.lobby.queries import count_queries


def listed(viewer, **query):
    return [it.username for it in cast.client_of(viewer).get("/members/", query).context["page"]]


def here(viewer):
    return [it.username for it in directory.here_now(viewer)]


def test_guests_and_the_banned_deleted_and_unlisted_are_left_out(ada, ben, cy):
    new_guest()
    cast.player("Zed", is_active=False)
    cast.player("Robo", is_bot=True)
    delete_account(cy)
    cast.client_of(ben).post("/accounts/listing/")
    assert listed(ada) == ["Ada", "Robo"]
    cast.client_of(ben).post("/accounts/listing/", {"is_listed": "on"})
    assert listed(ada) == ["Ada", "Ben", "Robo"]


@pytest.mark.parametrize(
    ("typed", "found"), [("ÖRG", ["Jörg"]), (" @оЛь", ["Ольга"]), ("%", []), ("j\0ö", ["Jörg"])]
)
def test_search_folds_any_script(ada, typed, found):
    cast.player("Jörg"), cast.player("Ольга")
    assert listed(ada, q=typed) == found


def test_the_list_is_paged_and_takes_no_more_queries_for_more_members(ada):
    client = cast.client_of(ada)
    few = count_queries(client, "/members/")
    for number in range(51):
        Player.objects.create(username=f"Zed{number:02}")
    assert count_queries(client, "/members/") == few
    assert listed(ada, page=2) == ["Zed49", "Zed50"]


def test_one_is_here_while_looking_and_until_signing_out(ada, ben, cy, wait):
    bens, cys = cast.client_of(ben), cast.client_of(cy)
    bens.get("/"), cys.get("/")
    assert here(ada) == ["Ben", "Cy"]
    wait(minutes=4)
    bens.post(reverse("notice_here"))
    wait(minutes=3)
    assert here(ada) == ["Ben"]
    bens.post("/accounts/logout/")
    assert here(ada) == []


def test_an_unlisted_member_is_not_here_even_for_a_follower(ada, ben):
    following.follow(ada, ben)
    directory.set_listed(ben, is_shown=False)
    cast.client_of(ben).get("/")
    page = cast.client_of(ada).get("/members/", {"show": "following"})
    assert (list(page.context["page"]), page.context["here"]) == ([ben], {ada.pk})


def test_a_block_changes_nothing_that_the_blocked_one_sees(ada, ben):
    following.follow(ada, ben), following.follow(ben, ada)
    block(ada, ben)
    assert (listed(ada), listed(ada, show="following")) == (["Ada"], [])
    assert (listed(ben), listed(ben, show="following")) == (["Ada", "Ben"], ["Ada"])
    open_table(ada, Plan(game="whot", players=2))
    assert lobby(ben) == []


def test_followed_tables_come_first_even_from_beyond_the_list(ada, ben, cy, monkeypatch, wait):
    monkeypatch.setattr(lists, "OPEN_TABLES_SHOWN", 1)
    open_table(ben, Plan(game="whot", players=2, is_private=True))
    bens = open_table(ben, Plan(game="whot", players=2)).id
    wait(seconds=1)
    cys = open_table(cy, Plan(game="whot", players=2)).id
    assert lobby(ada) == [cys]
    cast.client_of(ada).post("/players/ben/follow/")
    assert lobby(ada) == [bens, cys]
    both = [Viewer.of(ada), Viewer.of(cy)]
    assert public_lists(both)[both[1]][0].rows == (f"open-{cys}",)


def test_following_has_a_limit(ada, ben, cy, monkeypatch):
    monkeypatch.setattr(following, "MAX_FOLLOWED", 1)
    following.follow(ada, ben), following.follow(ada, ben)
    with pytest.raises(Conflict, match="at most 1"):
        following.follow(ada, cy)


def test_follows_are_downloaded_and_deleted(ada, ben):
    following.follow(ada, ben), following.follow(ben, ada)
    assert data_of(ada)["members"]["follows"] == ["Ben"]
    delete_account(ada)
    assert not Follow.objects.exists()


def test_the_record_counts_who_placed_higher_and_no_voided_match(ada, ben, cy):
    def declared(places, *seated, game="whot"):
        match_id = cast.match(*seated, game=game)
        with changing(match_id) as change:
            rulings.declare(change, places)
        return match_id

    declared([2, 3, 1], ada, ben, cy)
    declared([1, 1], ada, ben)
    declared([1, 2], ada, cy)
    cast.move(cast.match(ada, ben, game="nou"), ada, "forfeit")
    cast.match(ada, ben)
    with changing(declared([2, 1], ada, ben)) as change:
        rulings.void(change)
    assert head_to_head.records(ada, ben) == [
        head_to_head.Record("whot", won=1, drawn=1),
        head_to_head.Record("nou", lost=1),
    ]
    assert "Your record against Ben" in cast.client_of(ada).get("/players/Ben/").text
