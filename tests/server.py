"""A real `tabletop serve`, in a process of its own, on loopback."""

import atexit
import json
import os
import re
import shutil
import sqlite3
import ssl
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import httpx
import psycopg

import games
from tabletop import cookies

ROOT = Path(__file__).parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
DATABASE = "tabletop.sqlite3"
# By default httpx reads every root certificate for each client, which costs more than a page.
PLAIN_HTTP = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "trust_env": False, "timeout": 30}


_cookie_prefixes = {}


def cookie_name(port, kind="session"):
    """Of the server on this port. Any but this checkout's gets the names that all releases read."""
    if prefix := _cookie_prefixes.get(port):
        return f"{prefix}_{kind}"
    return {"session": cookies.FORMER_SESSION, "csrf": cookies.FORMER_CSRF}[kind]


def environment(data, **extra):
    """For a `tabletop` command that uses the real settings and this data folder."""
    return {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "tabletop.settings",
        "DATABASE_URL": "",
        "TABLETOP_DATA": str(data),
        "TABLETOP_BOT_PAUSE": "0.02",
        "TABLETOP_SIGNUPS_A_MINUTE": "1000",
        "TABLETOP_READS_A_SECOND": "100000",
        "TABLETOP_PAGES_A_SECOND": "100000",
        **extra,
    }


@cache
def _new_site():
    """A data folder as a first start leaves it. Copying it saves each server some seconds."""
    folder = tempfile.mkdtemp(prefix="tabletop-new-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    first_start = "from tabletop import asgi, schema; schema.migrate()"
    command = [*MANAGE, "shell", "--no-imports", "-c", first_start]
    subprocess.run(command, env=environment(folder), check=True)
    return Path(folder)


def prepare(data, has_database=True):
    """Spares a data folder what it still lacks of a first start: gathering files, and migrating."""
    data.mkdir(parents=True, exist_ok=True)
    if not (data / "static").exists():
        shutil.copytree(_new_site() / "static", data / "static", copy_function=_link_or_copy)
    if has_database and not (data / DATABASE).exists():
        shutil.copy(_new_site() / DATABASE, data)


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy(source, target)


def refusal(data, *arguments, **variables):
    """The one line with which a `tabletop` command fails."""
    done = subprocess.run(
        [*MANAGE, *arguments],
        env=environment(data, **variables),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 1, done.stdout + done.stderr
    [line] = done.stderr.splitlines()
    return line


@dataclass
class Scene:
    id: str
    url: str
    sessions: dict
    """Each seated player's session cookie, by name."""


class Server:
    def __init__(self, data, *, command=MANAGE, flags=(), **extra_environment):
        self.data = Path(data)
        self.command = command
        self.flags = flags
        self.environment = environment(data, **extra_environment)
        self.port = 0
        self.process = self._backstage = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        if self._backstage:
            self._backstage.kill()
            self._backstage.communicate()
            self._backstage = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.data / "stderr").read_text()

    def start(self):
        """On the port that it had before, if this is a restart."""
        self.data.mkdir(parents=True, exist_ok=True)
        if self.command == MANAGE:
            prepare(self.data, has_database=not self.environment["DATABASE_URL"])
        with (self.data / "stderr").open("a") as stderr:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.flags],
                env=self.environment,
                cwd=self.data,
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
            )
        announced = self.process.stdout.readline()
        assert announced.startswith("Tabletop is running at"), self.log
        self.port = self.port or int(re.findall(r":(\d+)/", announced)[-1])
        _cookie_prefixes[self.port] = self.command == MANAGE and cookies.prefix(self._secret_key())

    def _secret_key(self):
        given = self.environment.get("TABLETOP_SECRET_KEY")
        return given or (self.data / "secret-key").read_text().strip()

    def cookie(self, session):
        """The Cookie header of a browser that has this session."""
        return f"{cookie_name(self.port)}={session}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def manage(self, *arguments):
        """Run another `tabletop` command on this site, and return what it printed."""
        done = subprocess.run(
            [*self.command, *arguments], env=self.environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def run(self, code):
        """Run Python with this site's settings, and return what it printed."""
        if self._backstage is None or self._backstage.poll() is not None:
            start = "from tests import backstage; backstage.take_orders()"
            self._backstage = subprocess.Popen(
                [*self.command, "shell", "--no-imports", "-c", start],
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        print(json.dumps(code), file=self._backstage.stdin, flush=True)
        printed = self._backstage.stdout.readline()
        assert printed, f"This failed, and its error is on stderr: {code}"
        return json.loads(printed)

    def get(self, path="/", **headers):
        return httpx.get(self.url + path, headers=headers, **PLAIN_HTTP)

    def post(self, path, session, **form):
        """As a page's script would."""
        token = "t" * 32
        cookie = f"{self.cookie(session)}; {cookie_name(self.port, 'csrf')}={token}"
        headers = {"Cookie": cookie, "X-CSRFToken": token, "HX-Request": "true"}
        return httpx.post(self.url + path, data=form, headers=headers, **PLAIN_HTTP)

    def move(self, scene, name, text):
        """For a player whose page is not what the test looks at."""
        version = self.table(scene.id).version
        path, session = f"/matches/{scene.id}/move/", scene.sessions[name]
        answer = self.post(path, session, move=text, version=version)
        assert answer.status_code == 204, answer.text

    def session(self, name):
        """The session cookie of a new member, who has no password to spend time hashing."""
        code = f"from tests import cast; print(cast.session_of(cast.player({name!r}, None)))"
        return self.run(code).strip()

    def scene(self, *seated, **details):
        """Start a match with `tests.cast.match`, from names and bots' levels in seat order."""
        return self.scenes(1, *seated, **details)[0]

    def scenes(self, count, *seated, **details):
        order = json.dumps({"seated": seated, **details})
        code = f"from tests import cast; cast.print_scenes({order!r}, {count})"
        made = json.loads(self.run(code).splitlines()[-1])
        return [Scene(it, f"{self.url}/matches/{it}/", made["sessions"]) for it in made["ids"]]

    def query(self, sql, *parameters):
        if url := self.environment["DATABASE_URL"]:
            with psycopg.connect(url) as database:
                return database.execute(sql.replace("?", "%s"), parameters).fetchall()
        with closing(sqlite3.connect(self.data / DATABASE, timeout=20)) as database:
            return database.execute(sql, parameters).fetchall()

    def table(self, match_id):
        [(snapshot,)] = self.query("SELECT snapshot FROM matches_match WHERE id = ?", match_id)
        return games.restore(json.loads(snapshot))

    def moves(self, match_id):
        sql = "SELECT text FROM matches_move WHERE match_id = ? ORDER BY number"
        return [text for (text,) in self.query(sql, match_id)]
