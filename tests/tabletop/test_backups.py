import resource
import stat
import subprocess
import zipfile

import pytest

from tests import cast
from tests.server import MANAGE, Server, environment, prepare, refusal
from tests.services import PgBouncer, until
from tests.sockets import send_move, table_socket

TABLES = ("accounts_player", "matches_seat", "matches_move", "django_session", "auth_group")


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Taken from a running site, in the middle of a match."""
    folder = tmp_path_factory.mktemp("backup")
    with Server(folder / "site") as server:
        scene = server.scene("Ada", "Ben", position=cast.SHORT_GAME)
        with table_socket(server, scene, "Ada") as ada:
            send_move(ada, "circle 3", 0)
            server.manage("backup", folder / "site.zip")
    return folder / "site.zip", server, scene


def contents(server):
    return [server.query(f"SELECT * FROM {table} ORDER BY 1") for table in TABLES]


def play_on(server, scene):
    """Old sessions still sign in, which takes the old key, and new rows get new ids."""
    with table_socket(server, scene, "Ada") as ada, table_socket(server, scene, "Ben") as ben:
        send_move(ben, "market", 1)
        send_move(ada, "circle 4", 2)
    return server.table(scene.id).result


def test_a_backup_restores_whole_with_its_keys_and_running_matches(backup, tmp_path):
    file, original, scene = backup
    site = Server(tmp_path)

    site.manage("restore", file)

    assert contents(site) == contents(original)
    assert (tmp_path / "push-key").read_text() == (original.data / "push-key").read_text()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with site:
        assert play_on(site, scene) == [1, 2]


def test_a_site_moves_to_postgresql_and_back(backup, tmp_path, postgresql):
    file, original, scene = backup
    large, small = (
        Server(tmp_path / "large", DATABASE_URL=postgresql.new_database()),
        Server(tmp_path / "small"),
    )
    prepare(small.data)

    large.manage("restore", file)
    large.manage("backup", tmp_path / "again.zip")
    with large:
        assert play_on(large, scene) == [1, 2]
    small.manage("restore", tmp_path / "again.zip")

    assert contents(small) == contents(original)


def test_a_site_is_replaced_only_when_asked_and_stopped(backup, tmp_path):
    file, original, _ = backup
    with Server(tmp_path) as site:
        site.scene("Cy", "casual")
        assert "running" in refusal(tmp_path, "restore", file, "--overwrite")
    assert "--overwrite" in refusal(tmp_path, "restore", file)

    site.manage("restore", file, "--overwrite")

    assert contents(site) == contents(original)


def test_what_is_no_whole_backup_is_refused(backup, tmp_path):
    cut, other = tmp_path / "cut.zip", tmp_path / "other.zip"
    cut.write_bytes(backup[0].read_bytes()[:-100])
    zipfile.ZipFile(other, "w").close()
    prepare(tmp_path)

    assert "damaged" in refusal(tmp_path, "restore", cut)
    assert "no backup" in refusal(tmp_path, "restore", other)
    assert "No such file" in refusal(tmp_path, "restore", tmp_path / "missing.zip")


def test_a_folder_with_no_site_is_not_backed_up(tmp_path):
    assert "There is no site" in refusal(tmp_path, "backup", tmp_path / "site.zip")


def test_a_disk_that_takes_no_more_is_one_line_and_spares_the_last_backup(backup, tmp_path):
    file = tmp_path / "site.zip"
    file.write_text("Last night's")

    done = subprocess.run(
        [*MANAGE, "backup", file],
        env=environment(backup[1].data, PYTHONDONTWRITEBYTECODE="1"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
        capture_output=True,
        text=True,
    )

    [line] = done.stderr.splitlines()
    assert line.startswith(f"CommandError: Cannot write {file}")
    assert [it.read_text() for it in tmp_path.iterdir()] == ["Last night's"]


def test_a_folder_is_served_once_and_a_killed_server_leaves_no_lock(backup, own_server):
    assert "already served" in refusal(own_server.data, "serve", "--port", "0")
    assert "running" in refusal(own_server.data, "restore", backup[0], "--overwrite")
    own_server.session("Ada")
    own_server.kill()

    own_server.start()

    until(lambda: list(own_server.data.glob("backups/daily-*.zip")))


def test_behind_pgbouncer_a_site_restarts_plays_and_is_backed_up(backup, tmp_path, postgresql):
    file, _, scene = backup
    with PgBouncer(postgresql) as bouncer:
        url = bouncer.new_database()
        site = Server(tmp_path / "site", DATABASE_URL=url)
        site.manage("restore", file)
        assert site.query("SELECT * FROM pg_locks WHERE locktype = 'advisory'") == []
        with site:
            site.kill()
            site.start()
            site.manage("backup", tmp_path / "again.zip")
            assert play_on(site, scene) == [1, 2]
            cookie = site.cookie(scene.sessions["Ada"])
            assert scene.id in site.get("/accounts/data/", Cookie=cookie).text
            elsewhere = tmp_path / "another machine"
            assert "running" in refusal(elsewhere, "restore", file, "--overwrite", DATABASE_URL=url)

        told = site.manage("restore", tmp_path / "again.zip", "--overwrite")

        assert "ended matches (1)" in told
        assert site.table(scene.id).result == [1, 2]
        assert site.log == ""


def test_postgresql_is_backed_up_before_this_release_has_migrated_it(tmp_path, postgresql):
    site = Server(tmp_path, DATABASE_URL=postgresql.new_database())
    site.manage("migrate", "accounts", "0001")

    site.manage("backup", tmp_path / "site.zip")

    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        archive.extract("tabletop.sqlite3", tmp_path / "copy")
    applied = "SELECT app, name FROM django_migrations"
    assert set(Server(tmp_path / "copy").query(applied)) == set(site.query(applied))
