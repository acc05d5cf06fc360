import pytest

from lobby.accounts.guests import new_guest
from lobby.matches import seating
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.matchmaking import seeking
from lobby.refusals import TooFast
from lobby.tables import lists
from tests import cast
from tests.lobby.api.conftest import Program
from tests.lobby.tables.test_lobby import listed

FOR_PEOPLE = Plan(game="whot", players=3)
AGAINST_A_BOT = Plan(game="whot", players=2, bots=["casual"])


def test_one_accounts_tables_push_nobody_elses_off_the_lobby_or_the_apis_first_page(
    client, ada, ben
):
    bens = open_table(ben, FOR_PEOPLE).id
    adas = [open_table(ada, FOR_PEOPLE).id for _ in range(50)][::-1]

    assert listed(client.get("/"), "open") == [*adas[:5], bens]
    page = Program(ben).get("/tables").json()
    assert [it["id"] for it in page["items"]] == [*adas[:5], bens, *adas[5:49]]
    assert page["count"] == 51


def test_in_a_full_lobby_every_host_has_a_row_before_any_has_two(client, ada, ben, cy, monkeypatch):
    monkeypatch.setattr(lists, "OPEN_TABLES_SHOWN", 4)
    tables = [open_table(host, FOR_PEOPLE).id for host in (cy, ben, ada, ada, ada, ada)]
    assert listed(client.get("/"), "open") == [tables[5], tables[4], tables[1], tables[0]]


def test_tables_that_are_handed_to_guests_share_one_hosts_rows(client, ada):
    for _ in range(7):
        table = open_table(ada, FOR_PEOPLE).id
        seating.join(table, new_guest())
        seating.leave(table, ada)
    assert len(listed(client.get("/"), "open")) == 5


def test_one_accounts_matches_leave_room_for_others_to_be_watched(client, ada, ben, cy):
    theirs = cast.match(ben, cy)
    for _ in range(10):
        cast.match(ada, "casual")
    assert theirs in listed(client.get("/"), "watch")


def test_a_program_is_refused_its_hundred_and_first_match_with_bots_until_one_ends(ada, ben):
    first, *_ = [open_table(ada, AGAINST_A_BOT).id for _ in range(100)]
    program = Program(ada)

    refused = program.open(bots=1)
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert "100 unfinished matches with bots" in refused.json()["detail"]
    assert seating.join(open_table(ben, Plan(game="nou", players=2)).id, ada).status == "playing"
    cast.move(first, ada, "forfeit")
    assert program.open(bots=1).status_code == 201


def test_a_guest_has_a_lower_limit(client):
    pages = [client.post("/games/nou/", {"against": "bots"}) for _ in range(21)]
    assert [page.status_code for page in pages] == [302] * 20 + [429]
    assert "the limit for a guest" in pages[-1].text


def rematch(ada, ben):
    over = cast.match(ada, "casual")
    cast.move(over, ada, "forfeit")
    return lambda: ask_for_rematch(over, ada, None, "")


def add_a_bot(ada, ben):
    table = open_table(ada, FOR_PEOPLE).id
    return lambda: seating.add_bot(table, ada, "casual")


def have_a_friend_add_a_bot(ada, ben):
    table = seating.join(open_table(ben, FOR_PEOPLE).id, ada).id
    return lambda: seating.add_bot(table, ben, "casual")


def join_bots(ada, ben):
    table = open_table(ben, Plan(game="whot", players=3, bots=["casual"])).id
    return lambda: seating.join(table, ada)


def settle_for_bots(ada, ben):
    seek = seeking.ask(ada, "whot", "turn")
    return lambda: seeking.settle_for_bots(seek.pk, ada, None, "")


@pytest.mark.parametrize(
    "way", [rematch, add_a_bot, have_a_friend_add_a_bot, join_bots, settle_for_bots]
)
def test_no_way_to_a_table_of_bots_gets_round_the_limit(ada, ben, way, monkeypatch):
    monkeypatch.setattr(seating, "MAX_BOT_MATCHES", 1)
    attempt = way(ada, ben)
    open_table(ada, AGAINST_A_BOT)
    before = list(Match.objects.values_list("pk", "revision"))

    with pytest.raises(TooFast, match="matches with bots"):
        attempt()
    assert list(Match.objects.values_list("pk", "revision")) == before


def test_a_table_that_has_a_bot_counts_once_and_matches_among_people_not_at_all(
    ada, ben, monkeypatch
):
    monkeypatch.setattr(seating, "MAX_BOT_MATCHES", 1)
    cast.match(ada, ben)
    table = open_table(ada, FOR_PEOPLE).id
    seating.add_bot(table, ada, "casual")
    seating.add_bot(table, ada, "casual")
    assert Match.objects.get(pk=table).status == "playing"
