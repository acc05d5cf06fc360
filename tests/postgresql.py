"""A throwaway PostgreSQL server, reached through a socket in its own folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


def _programs():
    # Debian keeps the server's programs off the PATH.
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(initdb).parent for initdb in found if initdb), None)


@contextmanager
def running_postgresql():
    """Gives the DATABASE_URL."""
    programs = _programs()
    if programs is None:
        pytest.skip("PostgreSQL's server is not installed.")
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    with tempfile.TemporaryDirectory(prefix="tabletop-pg-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=tabletop", "--encoding=UTF8")
        options = f"-k {folder} -c listen_addresses= -c fsync=off"
        run("pg_ctl", "--wait", "-l", f"{folder}/log", "-o", options, "start")
        try:
            yield f"postgres://tabletop@/postgres?host={folder}"
        finally:
            run("pg_ctl", "--wait", "--mode=immediate", "stop")
