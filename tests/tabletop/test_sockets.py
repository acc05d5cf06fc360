"""The table's socket, on a real server."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests import cast
from tests.sockets import hear, open_socket, send_move, table_socket


@pytest.fixture
def scene(server):
    return server.scene("Ada", "Ben", position=cast.SHORT_GAME)


def test_a_move_reaches_each_viewer_as_their_own_board(server, scene):
    with (
        table_socket(server, scene, "Ada") as ada,
        table_socket(server, scene, "Ben") as ben,
        table_socket(server, scene) as visitor,
    ):
        for socket in (ada, ben, visitor):
            hear(socket, "update")

        assert send_move(ada, "market", 0) == {"type": "done"}

        bens, visitors = str(hear(ben, "update")), str(hear(visitor, "update"))
        assert "Ada went to market" in bens
        assert ("place-0" in bens, "star 5" in visitors) == (True, False)
        assert "cross 3" not in bens + visitors


def test_bad_messages_are_answered_and_leave_the_socket_working(server, scene):
    move = {"type": "move", "move": "market", "version": 0}
    answers = {
        "{": "cannot be read",
        b"\xff": "cannot be read",
        "null": "cannot be read",
        '{"type": "match.changed"}': "cannot be read",
        "[" * 21 + "]" * 21: "20 deep",
        json.dumps({**move, "move": 7}): "cannot be read",
        json.dumps({**move, "move": "x" * 70_000}): "64 KiB",
        json.dumps({**move, "move": "x" * 201}): "200 characters",
        json.dumps({**move, "move": "star 5"}): "star 5",
        json.dumps({**move, "version": 10**30}): "moved on",
    }
    with table_socket(server, scene, "Ada") as ada:
        for message, words in answers.items():
            ada.send(message)
            assert words in hear(ada, "refused", "done")["why"]
        assert server.moves(scene.id) == []
        assert send_move(ada, "market", 0) == {"type": "done"}
        assert send_move(ada, "circle 3", 1)["why"] == "It is not your turn."


def test_a_spectator_cannot_move(server, scene):
    with table_socket(server, scene) as visitor:
        assert send_move(visitor, "market", 0)["why"] == "You have no seat at this table."


def test_a_socket_from_any_other_origin_is_refused(server, scene):
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", "null", ""):
        with pytest.raises(InvalidStatus, match="403"):
            table_socket(server, scene, "Ada", origin=origin)


def test_a_heartbeat_heals_a_lost_announcement(server, scene):
    with table_socket(server, scene, "Ben") as ben:
        hear(ben, "update")
        # Another process has no way to this one's sockets, so its announcement is lost.
        ada = "cast.Player.objects.get(username='Ada')"
        server.run(f"from tests import cast; cast.move('{scene.id}', {ada}, 'market')")

        ben.send('{"type": "beat"}')

        assert "Ada went to market" in hear(ben, "update", "beat")["log"]


def test_a_player_stays_online_until_their_last_tab_closes(server, scene):
    with table_socket(server, scene, "Ada") as first_tab:
        ada = hear(first_tab, "hello")["viewer"]
        hear(first_tab, "presence")
        with table_socket(server, scene) as visitor:
            assert hear(visitor, "presence") == {"type": "presence", "player": ada, "here": True}
            with table_socket(server, scene, "Ada") as second_tab:
                hear(second_tab, "presence")
            assert [hear(visitor, "presence")["here"] for _ in range(3)] == [True, False, True]
            first_tab.close()
            assert hear(visitor, "presence")["here"] is False


def test_a_player_whose_socket_is_written_to_while_it_closes_still_goes_offline(server, scene):
    with table_socket(server, scene, "Ada") as ada, table_socket(server, scene, "Ben") as ben:
        hear(ada, "update"), hear(ben, "update")
        with ada.protocol_mutex:  # Keeps her from answering the server's close.
            server.post("/accounts/logout/", scene.sessions["Ada"])
            assert send_move(ben, "forfeit", 0) == {"type": "done"}
        while hear(ben, "presence")["here"]:
            pass
    assert "closed protocol" not in server.log


def test_signing_out_closes_the_sessions_sockets(server, scene):
    with table_socket(server, scene, "Ada") as ada:
        hear(ada, "update")
        server.post("/accounts/logout/", scene.sessions["Ada"])
        with pytest.raises(ConnectionClosed):
            hear(ada, "nothing")

    with table_socket(server, scene, "Ada") as again:
        assert hear(again, "hello")["viewer"] is None


def test_a_socket_to_a_table_that_is_gone_is_told_so(server):
    with open_socket(server, "/matches/gone/socket/") as socket:
        assert hear(socket, "gone", "update") == {"type": "gone"}


def test_an_update_holds_only_the_regions_that_changed(server, scene):
    with table_socket(server, scene, "Ben") as ben:
        whole = hear(ben, "update")
        server.move(scene, "Ada", "market")
        update = hear(ben, "update")

    assert ("since" in whole, update["since"]) == (False, whole["revision"])
    assert ('id="pile"' in str(whole), 'id="pile"' in str(update)) == (True, False)
    assert "Drew 1" in update["regions"]["place-0"]


def test_a_page_that_says_it_is_behind_is_sent_every_region(server, scene):
    with table_socket(server, scene, "Ben") as ben:
        first = hear(ben, "update")
        server.move(scene, "Ada", "market")
        lost = hear(ben, "update")

        ben.send(json.dumps({"type": "beat", "revision": first["revision"], "version": 0}))

        again = hear(ben, "update", "beat")
    assert (again["revision"], again["log"]) == (lost["revision"], lost["log"])
    assert ("since" in again, 'id="pile"' in again["regions"]["stage"]) == (False, True)


def test_a_page_from_before_an_upgrade_is_told_to_reload(server, scene):
    with open_socket(server, f"/matches/{scene.id}/socket/?version=0") as socket:
        assert hear(socket, "closed", "update") == {"type": "closed"}
