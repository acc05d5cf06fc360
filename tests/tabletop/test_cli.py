import re
import subprocess
import sys

import pytest
from django.core.management import call_command, get_commands

from tabletop import cli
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
