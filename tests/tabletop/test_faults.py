"""The server is killed, its services go away, and its disk fills."""

import json
import resource
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests import soak
from tests.server import Server
from tests.services import until
from tests.sockets import hear, send_move, table_socket

DONE = {"type": "done"}


def test_no_acknowledged_move_is_lost_or_doubled_by_a_kill(tmp_path):
    with Server(tmp_path, **soak.SETTINGS) as server:
        tally = soak.soak(server, kills=3)
    assert len(tally.acknowledged) >= 9
    assert soak.faults(server, tally) == []

    match, number, _ = tally.acknowledged[-1]
    tally.acknowledged.append((match, number, "a move never made"))
    assert len(soak.faults(server, tally)) == 1


def test_a_move_in_hand_is_finished_and_answered_before_the_server_stops(own_server):
    scene = own_server.scene("Ada", "Ben")
    with (
        table_socket(own_server, scene, "Ada") as ada,
        table_socket(own_server, scene) as visitor,
        closing(sqlite3.connect(own_server.data / "tabletop.sqlite3", timeout=30)) as database,
        ThreadPoolExecutor() as threads,
    ):
        hear(ada, "update"), hear(visitor, "update")

        def answer_to_nonsense():
            visitor.send("nonsense")
            return hear(visitor, "refused")["why"]

        database.execute("BEGIN IMMEDIATE")  # The move will wait for this lock.
        ada.send(json.dumps({"type": "move", "move": "market", "version": 0}))
        answer = threads.submit(hear, ada, "done", "refused")
        ada.ping().wait(30)
        answer_to_nonsense()
        own_server.process.terminate()
        until(lambda: "restarting" in answer_to_nonsense())
        database.rollback()

        assert answer.result() == DONE
    assert (own_server.process.wait(30), own_server.moves(scene.id)) == (0, ["market"])


@pytest.mark.skipif(
    not hasattr(resource, "prlimit"), reason="Only Linux can limit another process."
)
def test_with_no_room_to_write_a_move_is_refused_until_there_is(own_server):
    scene, pid = own_server.scene("Ada", "Ben"), own_server.process.pid
    with table_socket(own_server, scene, "Ada") as ada:
        hear(ada, "update")
        before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, before[1]))

        assert "cannot store" in send_move(ada, "market", 0)["why"]
        posted = own_server.post(
            f"/matches/{scene.id}/move/", scene.sessions["Ada"], move="market", version=0
        )
        assert (posted.status_code, "cannot store" in posted.text) == (503, True)

        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
        assert send_move(ada, "market", 0) == DONE
    assert own_server.moves(scene.id) == ["market"]


def test_play_waits_out_a_crash_of_postgresql_on_the_same_socket(tmp_path, postgresql):
    with Server(tmp_path, DATABASE_URL=postgresql.new_database()) as server:
        scene = server.scene("Ada", "Ben")
        with table_socket(server, scene, "Ada") as ada, table_socket(server, scene, "Ben") as ben:
            assert send_move(ada, "market", 0) == DONE
            hear(ben, "update")

            postgresql.stop()
            try:
                assert "cannot store" in send_move(ben, "market", 1)["why"]
                assert server.get("/healthz").status_code == 503
            finally:
                postgresql.start()

            until(lambda: send_move(ben, "market", 1) == DONE)
        assert server.moves(scene.id) == ["market", "market"]


def test_moves_are_stored_while_redis_is_away_and_announced_again_after(tmp_path, redis):
    with Server(tmp_path, REDIS_URL=redis.url) as server:
        scene = server.scene("Ada", "Ben")
        with table_socket(server, scene, "Ada") as ada, table_socket(server, scene, "Ben") as ben:
            for page in (ada, ben):
                page.send("nonsense")  # Answered only once the socket is fully set up.
                hear(page, "refused")

            redis.stop()
            try:
                assert send_move(ada, "market", 0) == DONE
                ben.send('{"type": "beat"}')
                assert "Ada went to market" in hear(ben, "update")["log"]
                assert server.get(f"/matches/{scene.id}/").status_code == 200
            finally:
                redis.start()

            until(lambda: redis.has_subscribers_to(scene.id))
            assert send_move(ben, "market", 1) == DONE
            assert "Ben went to market" in hear(ada, "update")["log"]


def test_a_reader_that_stalls_is_dropped_and_play_goes_on(tmp_path):
    with Server(tmp_path, TABLETOP_METRICS_TOKEN="t", **soak.SETTINGS) as server:
        scene = server.scene("Ada", "Ben")
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        url = f"ws://127.0.0.1:{server.port}/matches/{scene.id}/socket/"

        def open_sockets():
            page = server.get("/metrics", Authorization="Bearer t").text
            return float(page.split("\ntabletop_open_sockets ")[1].split()[0])

        with connect(
            url, sock=narrow, origin=server.url, max_queue=1, close_timeout=0, compression=None
        ) as stalled:
            # Each of these is answered at length, and no answer is read.
            unknown = json.dumps({"type": "x" * 60_000})
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                for _ in range(2000):
                    stalled.send(unknown)
                    time.sleep(0.005)  # Slowly enough not to be dropped as a flood.
        until(lambda: open_sockets() == 0)
        with table_socket(server, scene, "Ada") as ada:
            assert send_move(ada, "market", 0) == DONE
