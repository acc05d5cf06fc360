"""What a real server holds open, what it shares, and what it logs."""

import resource
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest
from redis import Redis
from websockets.exceptions import InvalidStatus

from tests.server import MANAGE, ROOT, Server, prepare
from tests.services import until
from tests.sockets import hear, open_socket, send_move, table_socket

only_on_linux = pytest.mark.skipif(
    not hasattr(resource, "prlimit"), reason="Only Linux can limit another process."
)


def connections(stack, server, count):
    for _ in range(count):
        stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))


def test_more_pages_can_be_open_than_the_shells_limit_on_files(tmp_path):
    prepare(tmp_path)
    limited = ("sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", *MANAGE)
    with Server(tmp_path, command=limited) as server, ExitStack() as stack:
        connections(stack, server, 100)
        assert server.get().status_code == 200


@only_on_linux
def test_running_out_of_files_is_logged_once_and_passes(own_server):
    resource.prlimit(own_server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
    with ExitStack() as stack:
        connections(stack, own_server, 100)
        until(lambda: "out of open files" in own_server.log)
        connections(stack, own_server, 100)
    until(lambda: answers(own_server))
    assert own_server.log.count("out of open files") == 1


def answers(server):
    with suppress(httpx.TransportError):
        return server.get().status_code == 200


def test_a_fault_inside_twisted_is_logged(tmp_path):
    prepare(tmp_path)
    faulty = (
        "import runpy, sys; from daphne.server import reactor; "
        "reactor.callLater(0, lambda: 1 / 0); "
        f"sys.path.insert(0, {str(ROOT)!r}); runpy.run_path({MANAGE[1]!r}, run_name='__main__')"
    )
    with Server(tmp_path, command=(sys.executable, "-c", faulty)) as server:
        until(lambda: "ZeroDivisionError" in server.log)


def test_what_visitors_get_wrong_leaves_no_traceback_and_those_who_vanish_no_line(own_server):
    with open_socket(own_server, "/socket/") as page:
        page.socket.sendall(b"\xff" * 20)
    with pytest.raises(InvalidStatus):
        open_socket(own_server, "/nowhere/")
    assert own_server.post("/games/nou/", "", against=["bots"] * 1001).status_code == 413
    assert own_server.get(Host="elsewhere.example").status_code == 400
    logged = [line.split()[3] for line in own_server.log.splitlines()]
    assert logged == ["django.security.TooManyFieldsSent:", "django.security.DisallowedHost:"]


@only_on_linux
def test_the_health_check_fails_while_nothing_can_be_written(own_server):
    pid = own_server.process.pid
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, before[1]))
    until(lambda: own_server.get("/healthz").status_code == 503)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
    until(lambda: own_server.get("/healthz").status_code == 200)


def test_requests_share_their_connections_to_redis(tmp_path, redis):
    with Server(tmp_path, REDIS_URL=redis.url) as server, Redis.from_url(redis.url) as client:
        session = server.session("Ada")
        before = client.info()["total_connections_received"]
        for _ in range(20):
            server.post("/games/nou/", session, against="bots")
        assert client.keys("*rate:*")
        assert client.info()["total_connections_received"] - before < 10


@pytest.mark.parametrize(("database", "key"), [(1, "a" * 32), (0, "b" * 32)])
def test_two_sites_on_one_redis_do_not_hear_each_other(tmp_path, redis, database, key):
    theirs = {"REDIS_URL": f"{redis.url}?db={database}", "TABLETOP_SECRET_KEY": key}
    with (
        Server(tmp_path / "a", REDIS_URL=redis.url, TABLETOP_SECRET_KEY="a" * 32) as ours,
        Server(tmp_path / "b", **theirs) as other,
    ):
        scene, namesake = ours.scene("Ada", "Ben"), other.scene("Ada", "Ben").sessions["Ada"]
        with table_socket(ours, scene, "Ada") as ada, table_socket(ours, scene, "Ben") as ben:
            hear(ada, "presence")
            other.post("/accounts/logout/", namesake)  # Hangs up on the player with her number.
            assert send_move(ada, "market", 0) == {"type": "done"}
            assert send_move(ben, "market", 1) == {"type": "done"}
            assert send_move(ada, "market", 2) == {"type": "done"}
