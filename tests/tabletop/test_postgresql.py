import os
import subprocess
import sys

import pytest

from tests.server import ROOT

# These long tests compare one drawing of a table with another, which no database can change.
DRAWING_ONLY = (
    "tests/lobby/boards/test_every_board.py",
    "tests/lobby/replays/test_looking_back.py::test_nothing_shown_depends_on_a_secret",
)


@pytest.mark.timeout(1200)
def test_the_sites_tests_pass_on_postgresql_too(postgresql):
    selection = ["tests/lobby", *(f"--deselect={tests}" for tests in DRAWING_ONLY)]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--fail-on-skip", *selection],
        cwd=ROOT,
        env={**os.environ, "TEST_DATABASE_URL": postgresql.new_database()},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-6000:]
