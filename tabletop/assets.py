"""Static files, gathered and compressed into a folder named after their contents.

A changed file changes every address, so browsers can keep them for good, and ES modules can
import each other by relative path with no build step.
"""

import hashlib
import shutil
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedStaticFilesStorage

# Processes of the release before may still be serving from theirs.
KEPT_FOLDERS = 3


@cache
def fingerprint() -> str:
    found = {name: storage for finder in get_finders() for name, storage in finder.list([])}
    digest = hashlib.blake2b(digest_size=5)
    for name in sorted(found):
        digest.update(name.encode() + Path(found[name].path(name)).read_bytes())
    return digest.hexdigest()


def _folder() -> Path:
    return Path(settings.STATIC_ROOT) / fingerprint()


def _prefix() -> str:
    return f"{settings.STATIC_URL}{fingerprint()}/"


class FingerprintedStorage(CompressedStaticFilesStorage):
    def __init__(self) -> None:
        super().__init__(location=_folder(), base_url=_prefix())


def with_static_files(application: Any) -> Any:
    """Serve the static files in front of an ASGI application, gathering them first if need be."""
    _gather()
    served = ServeStaticASGI(
        application, immutable_file_test=lambda _path, url: url.startswith(_prefix())
    )
    for prefix in (_prefix(), settings.STATIC_URL):
        served.add_files(_folder(), prefix=prefix)
    return served


def _gather() -> None:
    marker = _folder().with_suffix(".whole")
    if not marker.exists():
        call_command("collectstatic", interactive=False, verbosity=0)
    marker.touch()
    markers = sorted(marker.parent.glob("*.whole"), key=lambda path: path.stat().st_mtime)
    for old in markers[:-KEPT_FOLDERS]:
        old.unlink(missing_ok=True)
        shutil.rmtree(old.with_suffix(""), ignore_errors=True)
