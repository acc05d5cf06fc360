"""SQLite has a waiting writer sleep and try again, for up to 100 ms at a time, so one can lose to
newcomers again and again. Here a process's threads wait on a lock, which wakes the next at once."""

import threading

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_writing = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _is_writing = False

    def _start_transaction_under_autocommit(self) -> None:
        if not _writing.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._is_writing = True
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._let_the_next_write()
            raise

    # Every transaction ends in one of these two.

    def _set_autocommit(self, autocommit: bool) -> None:
        self._let_the_next_write()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._let_the_next_write()

    def _let_the_next_write(self) -> None:
        if self._is_writing:
            self._is_writing = False
            _writing.release()
