"""Throwaway PostgreSQL, PgBouncer and Redis servers, each with a socket in its own folder."""

import os
import shutil
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import pytest
import redis


def until(condition, seconds=60):
    """Wait for something that another process will bring about, and return it."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return outcome


def program(name, *places):
    if found := shutil.which(name, path=os.pathsep.join([*map(str, places), os.environ["PATH"]])):
        return found
    return pytest.skip(f"{name} is not installed.")


class Service:
    def __enter__(self):
        # Not under pytest's own folder, whose path is too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="tabletop-"))
        try:
            self.prepare()
            self.start()
        except BaseException:  # A skip is no Exception.
            shutil.rmtree(self.folder)
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass


class PostgreSQL(Service):
    USER = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def prepare(self):
        if self.USER:
            shutil.chown(self.folder, self.USER)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=tabletop", "--encoding=UTF8")

    def start(self):
        # Only a crash of the whole machine would lose what is not synced.
        options = f"-k {self.folder} -c listen_addresses= -c fsync=off"
        self._run("pg_ctl", "--wait", "-l", self.folder / "log", "-o", options, "start")

    def stop(self):
        """As in a crash: with no checkpoint."""
        self._run("pg_ctl", "--wait", "--mode=immediate", "stop")

    def new_database(self):
        """The DATABASE_URL of an empty one."""
        name = f"site_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgres://tabletop@/{name}?host={self.folder}"

    def _run(self, name, *arguments):
        # Debian keeps the server's programs off the PATH.
        path = program(name, *sorted(Path("/usr/lib/postgresql").glob("*/bin")))
        command = [path, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.USER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )


class PgBouncer(Service):
    """In transaction mode. It hands out its connections in turn, so no client keeps a session."""

    def __init__(self, postgresql):
        self.postgresql = postgresql

    def prepare(self):
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={self.postgresql.folder} user=tabletop\n"
            f"[pgbouncer]\nunix_socket_dir = {self.folder}\nlisten_port = 5432\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        if PostgreSQL.USER:
            shutil.chown(self.folder, PostgreSQL.USER)

    def start(self):
        command = [program("pgbouncer", "/usr/sbin"), "--quiet", self.folder / "pgbouncer.ini"]
        self.process = subprocess.Popen(command, user=PostgreSQL.USER, cwd=self.folder)
        until((self.folder / ".s.PGSQL.5432").exists)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def new_database(self):
        return self.postgresql.new_database().replace(str(self.postgresql.folder), str(self.folder))


class Redis(Service):
    @property
    def url(self):
        return f"unix://{self.folder}/socket"

    def start(self):
        socket = self.folder / "socket"
        socket.unlink(missing_ok=True)
        command = [program("redis-server"), "--port", "0", "--save", "", "--unixsocket", socket]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        until(socket.exists)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def has_subscribers_to(self, topic):
        with redis.Redis.from_url(self.url) as client:
            return bool(client.pubsub_channels(f"*{topic}"))
