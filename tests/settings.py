"""The real settings, kept away from any real site that the environment points to."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from tabletop import garbage

garbage.collect_seldom()
for name in [*os.environ]:
    if name.startswith("TABLETOP_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[name]
# The terminal speaks the locale's language, and the tests read English.
os.environ.pop("LC_ALL", None)
os.environ["LC_MESSAGES"] = "C"
os.environ["TABLETOP_DATA"] = tempfile.mkdtemp(prefix="tabletop-tests-")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["TABLETOP_DATA"], ignore_errors=True)
# Every deal comes from this key.
Path(os.environ["TABLETOP_DATA"], "secret-key").write_text("the-same-key-in-every-run-of-the-tests")

from tabletop.settings import *  # noqa: E402, F403
from tabletop.settings import DATA_FOLDER, DATABASES  # noqa: E402

BOT_PAUSE = 0
MOVES_A_SECOND = READS_A_SECOND = PAGES_A_SECOND = 100_000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads lock it as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": DATA_FOLDER / "test.sqlite3"}
