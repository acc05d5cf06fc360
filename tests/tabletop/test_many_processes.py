"""Two serving processes and a worker on one PostgreSQL and one Redis."""

import html
import json
import re
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests import cast
from tests.server import MANAGE, PLAIN_HTTP, ROOT, Server, cookie_name, prepare, refusal
from tests.services import program, until
from tests.sockets import hear, open_socket, send_move, table_socket

UNCLAIMED = "SELECT 1 FROM work_job WHERE subject = ? AND claim = '' AND due_at < now()"


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgresql, redis):
    """All four start at the same moment on an empty database."""
    shared = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    data = tmp_path_factory.mktemp("site")
    prepare(data, has_database=False)
    servers = [Server(data, flags=["--no-worker"], **shared) for _ in range(2)]
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        worker = running([*MANAGE, "worker"], env=servers[0].environment, stdout=subprocess.PIPE)
        other_worker = running(
            [*MANAGE, "worker"], env=servers[0].environment, stdout=subprocess.PIPE
        )
        workers = [stack.enter_context(it) for it in (worker, other_worker)]
        list(threads.map(stack.enter_context, servers))
        assert all(b"running" in it.stdout.readline() for it in workers)
        yield servers


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


def test_processes_that_start_together_migrate_once(site):
    sql = "SELECT max(n) FROM (SELECT count(*) n FROM django_migrations GROUP BY app, name) runs"
    assert site[0].query(sql) == [(1,)]


def test_a_lobby_shows_a_table_that_was_opened_on_another_process(site):
    path = html.unescape(re.search(r'data-socket="(.+?)"', site[1].get("/").text)[1])
    with open_socket(site[1], path) as lobby:
        hear(lobby, "update")
        site[0].post("/games/whot/", site[0].session("Faraway"), against="people")
        assert "with Faraway" in hear(lobby, "update")["regions"]["open-tables"]


def test_players_on_different_processes_see_each_other_and_the_workers_bot(site):
    scene = site[0].scene("Ada", "Ben", "casual", options={"rules": "original"})
    with table_socket(site[0], scene, "Ada") as ada, table_socket(site[1], scene, "Ben") as ben:
        hear(ada, "presence"), hear(ben, "presence")

        send_move(ada, "market", 0)
        assert "Ada went to market" in hear(ben, "update")["log"]
        send_move(ben, "market", 1)

        assert "Ben went to market" in hear(ada, "update")["log"]
        assert "data-own-turn" in hear(ada, "update")["regions"]["stage"]


def test_an_accounts_stream_hears_of_a_match_that_is_played_on_another_process(site):
    token = site[0].run(
        "from tests import cast; from lobby.api import tokens\n"
        "print(tokens.make(cast.player('Robo', None), ''))"
    )
    headers = {"Authorization": f"Bearer {token.strip()}"}

    def post(path, **body):
        url = f"{site[0].url}/api/v1{path}"
        return httpx.post(url, json=body, headers=headers, **PLAIN_HTTP).raise_for_status().json()

    address = f"ws://127.0.0.1:{site[1].port}/api/v1/stream"
    with connect(address, additional_headers=headers, proxy=None) as stream:
        assert json.loads(stream.recv(60))["type"] == "ready"
        # With no calls, the bot cannot finish first.
        options = {"rules": "original"}
        match = post("/matches", game="whot", players=2, bots=1, options=options)
        moves = f"/matches/{match['id']}/moves"
        assert json.loads(stream.recv(60))["type"] == "started"
        for move in ("market", "forfeit"):
            news = json.loads(stream.recv(60))
            assert news["type"] == "turn"
            post(moves, move=move, version=news["match"]["version"], key=move)
        assert json.loads(stream.recv(60))["type"] == "ended"


def test_a_move_sent_to_both_processes_at_once_is_made_once(site):
    scene = site[0].scene("Ada", "Ben")
    for version in range(20):
        session = scene.sessions[("Ada", "Ben")[version % 2]]
        answers = at_once(
            *(
                lambda server=server, text=text, session=session, version=version: (
                    server.post(
                        f"/matches/{scene.id}/move/", session, move=text, version=version
                    ).status_code
                )
                for server, text in zip(site, ("market", "MARKET"), strict=True)
            )
        )
        assert sorted(answers) == [204, 409]
    assert site[0].moves(scene.id) == ["market"] * 20


def test_two_who_race_for_a_seat_on_different_processes_get_one(site):
    sessions = site[0].scene("Ada", "Ben", "Cy").sessions
    for _ in range(10):
        url = site[0].post("/games/nou/", sessions["Ada"], players=2).headers["Location"]
        answers = at_once(
            lambda url=url: site[0].post(f"{url}join/", sessions["Ben"]).status_code,
            lambda url=url: site[1].post(f"{url}join/", sessions["Cy"]).status_code,
        )
        assert sorted(answers) == [302, 409]


def test_a_deadline_that_two_workers_and_a_move_race_for_has_one_outcome(site):
    for _ in range(3):
        scene = site[0].scene(
            "Ada", "Ben", position=cast.SHORT_GAME, pace="live", timeout_forfeits=True
        )
        site[0].query(
            "WITH s AS (UPDATE matches_seat SET deadline = now() WHERE match_id = ? AND on_turn)"
            " UPDATE work_job SET due_at = now() WHERE subject = ? RETURNING id",
            scene.id,
            scene.id,
        )
        # The workers look once a second, so this meets them at some point in their round.
        until(lambda scene=scene: not site[0].query(UNCLAIMED, scene.id))

        answer = site[1].post(
            f"/matches/{scene.id}/move/", scene.sessions["Ada"], move="market", version=0
        )

        assert site[0].moves(scene.id) == (["market"] if answer.status_code == 204 else ["forfeit"])


@pytest.mark.parametrize("command", [["worker"], ["serve", "--no-worker"]])
def test_a_separate_worker_without_redis_is_refused(tmp_path, command):
    assert "needs REDIS_URL" in refusal(tmp_path, *command)


def test_a_redis_that_does_not_answer_is_one_clear_line(tmp_path):
    assert "REDIS_URL does not answer" in refusal(
        tmp_path, "serve", REDIS_URL=f"unix://{tmp_path}/none"
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_the_proxy_configuration_carries_tls_and_sockets_and_limits_bodies(tmp_path):
    nginx, openssl = program("nginx", "/usr/sbin"), program("openssl")
    plain, secure = free_port(), free_port()
    url = f"https://127.0.0.1:{secure}"
    certificate = tmp_path / "fullchain.pem"
    subprocess.run(
        [
            *(openssl, "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate),
            *("-keyout", tmp_path / "privkey.pem"),
        ],
        check=True,
        capture_output=True,
    )
    trust = ssl.create_default_context(cafile=certificate)

    with Server(tmp_path / "data", TABLETOP_URL=url) as server:
        scene = server.scene("Ada", "Ben")
        config = (ROOT / "deploy/nginx.conf").read_text()
        folders = "".join(
            f"{kind}_temp_path {tmp_path}/{kind};"
            for kind in ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        )
        for real, here in {
            "web:8000": f"127.0.0.1:{server.port}",
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{secure}",
            "/etc/nginx/tls": str(tmp_path),
            "http {": "http {" + folders,
        }.items():
            config = config.replace(real, here)
        (tmp_path / "nginx.conf").write_text(config)
        alone = f"daemon off; master_process off; pid {tmp_path}/pid;"

        with (
            running([nginx, "-c", tmp_path / "nginx.conf", "-e", "stderr", "-g", alone]),
            httpx.Client(verify=trust, trust_env=False, timeout=30) as client,
        ):
            until((tmp_path / "pid").exists)
            assert client.get(f"http://127.0.0.1:{plain}/").headers["Location"].startswith("https:")
            assert "max-age" in client.get(url).headers["Strict-Transport-Security"]
            assert client.post(url, content=b"x" * 6_000_001).status_code == 413

            token = {"X-CSRFToken": client.cookies[cookie_name(server.port, "csrf")], "Origin": url}
            played = client.post(f"{url}/games/nou/", data={"against": "bots"}, headers=token)
            assert played.headers["Location"].startswith("/matches/")

            cookie = {"Cookie": server.cookie(scene.sessions["Ada"])}
            address = f"wss://127.0.0.1:{secure}/matches/{scene.id}/socket/"
            # This client reads and writes on two threads, and with TLS 1.3 it now and then hangs.
            trust.maximum_version = ssl.TLSVersion.TLSv1_2
            with connect(
                address, ssl=trust, origin=url, additional_headers=cookie, proxy=None
            ) as ada:
                assert send_move(ada, "market", 0) == {"type": "done"}
