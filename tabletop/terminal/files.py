"""The files that a player brings, and the one that is saved."""

import errno
import json
import os
from pathlib import Path
from typing import Any

from games.core.i18n import Message, _, lazy
from lobby import saved_text
from lobby.replays.files import MAX_RECORD_BYTES, read_record_file

MAX_SETUP_BYTES = 64 * 1024

_USUAL_ERRORS: dict[int | None, Message] = {
    errno.EACCES: lazy("Permission denied"),
    errno.EISDIR: lazy("Is a directory"),
    errno.ENOENT: lazy("No such file or directory"),
    errno.ENOSPC: lazy("No space left on device"),
}


class CannotUse(Exception):
    """A file or an argument will not do. The message says why."""


def read_record(path: Path) -> dict[str, Any]:
    return read_record_file(_read(path, MAX_RECORD_BYTES))


def read_setup(given: str) -> str:
    """The text of the file of this name. What names no file, and is not like a path, is a name."""
    if not os.path.isfile(given) and not {"/", os.sep, "."} & set(given):  # noqa: PTH113  # It never raises.
        return given
    data = _read(Path(given), MAX_SETUP_BYTES)
    if len(data) > MAX_SETUP_BYTES:
        raise CannotUse(
            _(
                "{path} is larger than the limit of {size} KiB.",
                path=given,
                size=MAX_SETUP_BYTES // 1024,
            )
        )
    if (text := saved_text.decode(data)) is None:
        raise CannotUse(_("{path} is not a text file.", path=given))
    if not text.strip():
        raise CannotUse(_("{path} is empty.", path=given))
    return text


def keep_earlier(path: Path) -> Path | None:
    """Copy aside what a new game is about to be saved over."""
    try:
        if not path.is_file() or not (earlier := path.read_bytes()):
            return None
    except OSError as error:
        raise _cannot_save(path, error) from error
    copy = path.with_name(f"{path.name}.bak")
    _write(copy, earlier)
    return copy


def save_record(path: Path, record: dict[str, Any]) -> None:
    _write(path, f"{json.dumps(record, indent=1)}\n".encode())


def _read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise CannotUse(
            _("Cannot read {path}: {error}.", path=path, error=_in_words(error))
        ) from error


def _write(path: Path, data: bytes) -> None:
    """The file is whole at every moment: the old one, or the new."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise CannotUse(_("Cannot save to {path}: it is not an ordinary file.", path=path))
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_save(path, error) from error


def _cannot_save(path: Path, error: OSError) -> CannotUse:
    return CannotUse(_("Cannot save to {path}: {error}.", path=path, error=_in_words(error)))


def _in_words(error: OSError) -> str:
    """Python has the system's words in English alone."""
    return str(_USUAL_ERRORS.get(error.errno, error.strerror))
