"""`tabletop serve`, as a host would run it."""

import re
import shutil
import socket
import stat
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest

from tabletop import addresses
from tests import cast
from tests.server import ROOT, Server, prepare, refusal
from tests.sockets import hear, send_move, table_socket


def test_it_serves_pages_and_static_files_with_nothing_set(server):
    style = re.search(r'href="(/static/\w+/css/base.css)"', server.get().text)[1]

    assert "immutable" in server.get(style).headers["Cache-Control"]
    assert server.get(style).headers["Content-Encoding"] == "gzip"
    assert server.get("/static/admin/css/base.css").status_code == 200
    assert server.get("/healthz", Host="inner.example").status_code == 200


def test_it_is_safe_with_nothing_set(server):
    foreign = server.get(Host="elsewhere.example")

    assert (foreign.status_code, "Traceback" in foreign.text) == (400, False)
    assert "DEBUG" not in server.get("/nowhere/").text
    assert stat.S_IMODE((server.data / "secret-key").stat().st_mode) == 0o600


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9999999\r\n\r\n")
        answer = connection.recv(1000)
    assert answer.startswith(b"HTTP/1.1 413")
    assert answer.endswith(b"at most 6 MB.\n")


def test_a_match_and_a_bots_turn_outlive_a_killed_server(tmp_path):
    with Server(tmp_path, TABLETOP_BOT_PAUSE="3") as server:
        scene = server.scene("Ada", "casual", position=cast.SHORT_GAME)
        with table_socket(server, scene, "Ada") as ada:
            assert send_move(ada, "circle 3", 0) == {"type": "done"}
            server.kill()
        assert server.moves(scene.id) == ["play circle 3"]

        server.start()

        with table_socket(server, scene, "Ada") as ada:
            while "data-own-turn" not in hear(ada, "update")["regions"]["stage"]:
                pass
            assert send_move(ada, "circle 4", 2) == {"type": "done"}
        assert server.table(scene.id).result == [1, 2]


def test_a_new_site_says_how_to_make_an_operator_and_stops_cleanly_when_asked(own_server):
    link = own_server.process.stdout.readline().split()[-1]
    own_server.kill()
    own_server.start()
    assert own_server.process.stdout.readline().split()[-1] == link
    assert "Set up your site" in own_server.get(link.removeprefix(own_server.url)).text
    own_server.process.terminate()
    assert (own_server.process.wait(30), own_server.log) == (0, "")


def test_a_taken_port_is_one_clear_line(server, tmp_path):
    prepare(tmp_path)
    line = refusal(tmp_path, "serve", "--port", str(server.port))
    assert f"port {server.port}: Address already in use" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABLETOP_URL", "play.example.org"),
        ("TABLETOP_PROXIES", "two"),
        ("DATABASE_URL", "mysql://x"),
        ("REDIS_URL", "unix:///nowhere?socket_timeout=soon"),
    ],
)
def test_a_bad_setting_is_one_clear_line(tmp_path, name, value):
    assert name in refusal(tmp_path, "serve", **{name: value})


@pytest.mark.parametrize("command", ["serve", "changepassword Ada"])
def test_a_database_that_does_not_answer_is_one_clear_line(tmp_path, command):
    url = f"postgres:///tabletop?host={tmp_path}"
    assert "The database cannot be used" in refusal(tmp_path, *command.split(), DATABASE_URL=url)


def test_a_damaged_database_is_one_clear_line_from_djangos_commands_too(tmp_path):
    (tmp_path / "tabletop.sqlite3").write_text("This is no database.")
    assert refusal(tmp_path, "clearsessions").endswith("file is not a database")


def test_a_public_address_sets_the_host_and_secures_the_cookies(tmp_path):
    with Server(tmp_path, TABLETOP_URL="https://play.example.org/") as server:
        page = server.get(Host="play.example.org")
        assert "Secure" in page.headers["Set-Cookie"]
        assert "wss://play.example.org" in page.headers["Content-Security-Policy"]
        assert server.get().status_code == 400


def test_serving_on_every_interface_names_the_local_network_first(monkeypatch):
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in (
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", ("fe80::1", 0, 2)),
            ("wlan0", "192.168.1.20"),
        )
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.reachable_hosts("0.0.0.0")[:3] == ["192.168.1.20", "172.17.0.1", "127.0.0.1"]


def test_the_wheel_serves_the_site_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    installed = tmp_path / "installed"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    command = (sys.executable, shutil.copy(ROOT / "manage.py", installed))

    with Server(tmp_path / "data", command=command) as server:
        assert str(installed / "tabletop" / "static") in server.manage("diffsettings")
        assert "How to play nou" in server.get("/games/nou/rules/").text
        assert server.get("/static/games/whot/cover.svg").status_code == 200


def test_djangos_deployment_check_is_clean_with_an_https_address(tmp_path):
    site = Server(tmp_path, TABLETOP_URL="https://play.example.org")
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_metrics_are_for_the_holder_of_the_token(server, tmp_path):
    assert server.get("/metrics", Authorization="Bearer").status_code == 403
    with Server(tmp_path, TABLETOP_METRICS_TOKEN="open sesame") as watched:
        with table_socket(watched, watched.scene("Ada", "Ben"), "Ada") as ada:
            send_move(ada, "market", 0)
            page = watched.get("/metrics", Authorization="Bearer open sesame").text
        assert watched.get("/metrics", Authorization="Bearer open").status_code == 403
    for line in ("move_seconds_count 1.0", "open_sockets 1.0", "overdue_jobs"):
        assert f"tabletop_{line}" in page


def test_a_superuser_can_be_made_before_the_first_start(tmp_path):
    site = Server(tmp_path, DJANGO_SUPERUSER_PASSWORD=cast.PASSWORD)
    site.manage("createsuperuser", "--noinput", "--username", "Root", "--email", "root@example.org")
    assert site.query("SELECT username FROM accounts_player WHERE is_superuser") == [("Root",)]
