"""SQLite has a waiting writer sleep and try again, for up to 100 ms at a time, so one can lose to
newcomers again and again. Here a process's threads wait on a lock, which wakes the next at once."""

import threading

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_writing = threading.Lock()


class Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: list[str] | None = None) -> str:
        """Django's pattern takes as long to find a statement's slots as SQLite takes to run it."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)


class DatabaseWrapper(base.DatabaseWrapper):
    _is_writing = False

    def create_cursor(self, name: str | None = None) -> Cursor:
        return self.connection.cursor(factory=Cursor)  # type: ignore[no-any-return]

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
