import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import games
from lobby.matches.models import Match, Move, Seat
from tests import cast


@pytest.fixture
def short(ada, ben):
    return cast.match(ada, ben, position=cast.SHORT_GAME)


def ids(response):
    return [item["id"] for item in response.json()["items"]]


def test_a_table_opens_with_its_host_seated_and_starts_when_it_is_full(api, ada, ben, cy):
    opened = api(ada).open(options={"stack": True}, pace="live", turn_seconds=20)
    table = opened.json()
    assert opened.status_code == 201
    assert (table["status"], table["seated"], table["view"]) == ("open", True, None)
    assert (table["options"]["stack"], table["turn_seconds"]) == (True, 20)

    joined = api(ben).post(f"/matches/{table['id']}/join").json()
    assert (joined["status"], joined["commitment"]) == ("playing", table["commitment"])
    assert joined["seats"][joined["seat"]]["name"] == "Ben"
    assert api(ben).post(f"/matches/{table['id']}/join").status_code == 200
    assert api(cy).post(f"/matches/{table['id']}/join").status_code == 409


@pytest.mark.parametrize("game", games.names())
def test_each_caller_sees_its_own_view_and_no_secret(api, ada, ben, game):
    own = api(ada).open(game=game, bots=1).json()
    watched = api(ben).get(f"/matches/{own['id']}")
    match = Match.objects.get()
    assert own["view"] == match.restore().view(own["seat"])
    assert own["legal_moves"] == match.restore().legal_moves(own["seat"])
    assert watched.json()["view"] == match.restore().view(None)
    assert (watched.json()["seat"], watched.json()["legal_moves"]) == (None, [])
    assert match.secret not in watched.text + str(own)


@pytest.mark.parametrize("snapshot", ["{", '{"game": "uninstalled"}'])
def test_a_match_that_cannot_be_loaded_is_listed_without_a_view(api, ada, short, snapshot):
    Match.objects.update(snapshot=snapshot)
    [listed] = api(ada).get("/matches").json()["items"]
    assert (listed["id"], listed["view"], listed["legal_moves"]) == (short, None, [])


def test_a_move_is_checked_as_seated_then_known_key_then_stale_then_legal(api, ada, cy, short):
    program = api(ada)
    assert api(cy).move(short, "nonsense", 9).status_code == 403
    assert program.move(short, "nonsense", 9).status_code == 409
    assert program.move(short, "nonsense", 0).status_code == 422
    assert program.move(short, "circle 3", 0).json()["version"] == 1
    assert program.move(short, "nonsense", 9).status_code == 200
    assert program.move(short, "circle 4", 0, "another").status_code == 409
    assert Move.objects.count() == 1


def test_the_record_is_kept_until_the_match_is_over(api, ada, ben, short):
    assert api(ada).get(f"/matches/{short}/record").status_code == 403
    last = api(ben).move(short, "forfeit", 0).json()
    assert (last["status"], last["result"], last["waiting_for"]) == ("finished", [1, 2], [])
    assert api(ada).get(f"/matches/{short}/record").json()["result"] == [1, 2]


def test_turn_mine_lists_only_the_matches_that_wait_for_the_caller(api, ada, ben, short):
    other = cast.match(ben, ada)
    assert ids(api(ada).get("/matches?turn=mine")) == [short]
    assert ids(api(ben).get("/matches?turn=mine")) == [other]
    assert ids(api(ada).get("/matches")) == [other, short]
    assert ids(api(ada).get("/matches?status=finished")) == []
    second = api(ada).get("/matches?limit=1&offset=1")
    assert (ids(second), second.json()["count"]) == ([short], 2)


def test_a_list_takes_no_more_queries_as_it_grows(api, ada, ben, short):
    program = api(ada)
    program.get("/me")
    for _ in range(3):
        cast.match(ada, ben)
    with CaptureQueriesContext(connection) as queries:
        assert len(ids(program.get("/matches?turn=mine"))) == 4
    assert len([it for it in queries if "matches_" in it["sql"]]) == 3


def test_open_tables_are_listed_unless_private_and_close_when_left(api, ada, ben):
    public = api(ada).open().json()["id"]
    api(ada).open(private=True)
    assert ids(api(ben).get("/tables")) == ids(api(ben).get("/tables?game=Whot")) == [public]
    assert ids(api(ben).get("/tables?game=nou")) == []
    assert api(ben).post(f"/matches/{public}/leave").status_code == 403
    assert api(ada).post(f"/matches/{public}/leave").status_code == 204
    assert api(ada).get(f"/matches/{public}").status_code == 404


def test_the_hosts_word_needs_a_ticket_that_has_not_been_used(api, ada, ben):
    refused = api(ada).open(word="mine")
    assert (refused.status_code, "ticket" in refused.json()["detail"]) == (422, True)

    ticket = api(ada).post("/tickets").json()
    table = api(ada).open(word="mine", ticket=ticket["ticket"]).json()
    assert table["commitment"] == ticket["commitment"]
    assert api(ben).open(word="again", ticket=ticket["ticket"]).status_code == 409
    api(ben).post(f"/matches/{table['id']}/join", {"word": "yours"})
    assert [seat.word for seat in Seat.objects.order_by("arrival")] == ["mine", "yours"]


def test_a_setup_is_checked_and_kept(api, ada):
    assert api(ada).open(game="gwent", setup={"deck": "none"}).status_code == 422
    api(ada).open(game="gwent", setup={"deck": "Legion"})
    assert Seat.objects.get().setup == {"deck": "legion"}


def test_the_games_are_listed_with_their_options(api, ada):
    listed = {game["name"]: game for game in api(ada).get("/games").json()["items"]}
    assert list(listed) == games.names()
    assert listed["nou"]["options"][0].items() >= {"key": "hand_size", "low": 3}.items()


def test_a_table_can_choose_that_a_timeout_forfeits(api, ada, ben, wait):
    table = api(ada).open(pace="live", turn_seconds=10, timeout_forfeits=True).json()
    assert api(ben).post(f"/matches/{table['id']}/join").json()["timeout_forfeits"]
    wait(seconds=31)
    assert api(ada).get(f"/matches/{table['id']}").json()["result"] == [2, 1]


@pytest.mark.parametrize(("held", "moves"), [("absent", True), ("staff", False)])
def test_joining_again_takes_back_a_seat_lost_to_timeouts(api, ada, short, held, moves):
    Seat.objects.filter(player=ada).update(stand_in=held)
    assert api(ada).get(f"/matches/{short}").json()["legal_moves"] == []
    assert bool(api(ada).post(f"/matches/{short}/join").json()["legal_moves"]) == moves


def test_a_game_with_no_board_is_neither_listed_nor_opened(api, ada, monkeypatch):
    monkeypatch.setattr("lobby.api.routes.presenters", lambda: {"nou": None})
    monkeypatch.setattr("lobby.api.bodies.presenters", lambda: {"nou": None})
    program = api(ada)

    refusal = program.open(game="whot")

    assert refusal.status_code == 422
    assert "without a board" in refusal.json()["detail"]
    assert "whot" not in program.get("/games").text
    assert program.get("/matches").json()["count"] == 0
