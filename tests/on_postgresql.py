"""Runs the site's tests on a throwaway PostgreSQL. Further arguments go to pytest.

python -m tests.on_postgresql
"""

import os
import subprocess
import sys

from tests.server import ROOT
from tests.services import PostgreSQL


def main():
    with PostgreSQL() as postgresql:
        return subprocess.call(
            [sys.executable, "-m", "pytest", "tests/lobby", *sys.argv[1:]],
            cwd=ROOT,
            env={**os.environ, "TEST_DATABASE_URL": postgresql.new_database()},
        )


if __name__ == "__main__":
    sys.exit(main())
