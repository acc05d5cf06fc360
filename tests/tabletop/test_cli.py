import re
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command, get_commands

from lobby.accounts.guests import new_guest
from tabletop import cli, schema
from tests import cast
from tests.server import MANAGE, environment


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("--version", r"^tabletop \d+\.\d+"),
        ("-h", "play GAME"),
        ("play -h", r"hand_size=3\.\.12"),
        ("verify -h", "--commitment"),
        ("play nou --seed 1", "(?s)not a move.*Goodbye"),
    ],
)
def test_these_need_neither_django_nor_a_data_folder(tmp_path, command, shown):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", MANAGE[1], *command.split()],
        env=environment(tmp_path / "data", PYTHONIOENCODING="ascii"),
        input=b"\xff\0\n",
        capture_output=True,
        check=True,
    )
    assert re.search(shown, done.stdout.decode())
    assert b"django.db" not in done.stderr
    assert not (tmp_path / "data").exists()


def test_the_help_explains_every_command_of_the_project():
    own = {name for name, app in get_commands().items() if app.startswith(("tabletop", "lobby"))}
    assert own <= set(re.findall(r"^  (\w+)", cli.HELP, re.M))


def test_play_is_one_of_djangos_commands_too(capsys):
    call_command("play", "whot", "--humans", "0", "--seed", "1")
    assert "The game is over." in capsys.readouterr().out


def test_a_python_without_the_requirements_is_told_which_to_use():
    done = subprocess.run(
        [sys.executable, "-S", MANAGE[1], "serve"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ".venv/bin/python" in done.stderr


def test_a_password_is_changed_for_a_name_in_any_case(db, monkeypatch):
    ada = cast.player("Ada")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "another long walk")
    call_command("changepassword", "ADA")
    ada.refresh_from_db()
    assert ada.check_password("another long walk")


def test_a_guest_gets_no_token(db, monkeypatch):
    monkeypatch.setattr(schema, "migrate", lambda: None)  # It would close the test's connection.
    with pytest.raises(CommandError, match="guests have no tokens"):
        call_command("token", new_guest().username)
