import os
import subprocess
import sys

import pytest

from tests.server import ROOT


@pytest.mark.timeout(1200)
def test_the_sites_tests_pass_on_postgresql_too(postgresql):
    # Boards are drawn from views, so the database makes no difference to that long test.
    selection = ["tests/lobby", "--ignore=tests/lobby/boards/test_every_board.py"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--fail-on-skip", *selection],
        cwd=ROOT,
        env={**os.environ, "TEST_DATABASE_URL": postgresql.new_database()},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-6000:]
