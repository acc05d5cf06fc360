"""Notes slow work done inside one of the site's transactions.

On SQLite a transaction holds the write lock, so every other table's move waits for it. The
transactions of tests, and of Django's test runner, do not count.
"""

import smtplib
import socket
import subprocess
import sys
import threading
import time
from dataclasses import dataclass, field
from functools import wraps
from inspect import CO_GENERATOR

from django.contrib.auth.hashers import MD5PasswordHasher, PBKDF2PasswordHasher
from django.core.mail import EmailMessage
from django.db.backends.utils import CursorWrapper
from django.db.transaction import Atomic

from games.core.bots import Bot
from lobby.matches.change import Change
from lobby.matches.models import Match

MOST_STATEMENTS = 100
MOST_MATCHES = 2  # A rematch holds the old match and the new.

SLOW_WORK = {
    "hashed a password": [(MD5PasswordHasher, "encode"), (PBKDF2PasswordHasher, "encode")],
    "used the network": [(socket.socket, "connect"), (socket, "getaddrinfo")],
    "sent mail": [(EmailMessage, "send"), (smtplib.SMTP, "sendmail")],
    "slept": [(time, "sleep")],
    "started a program": [(subprocess.Popen, "__init__")],
    "let a bot think": [(Bot, "choose")],
}
NOT_THE_SITE = ("tests.", "django.test.", "django.core.management.", "django.db.backends.")


@dataclass
class Transaction:
    opener: str
    depth: int = 0
    statements: int = 0
    matches: set = field(default_factory=set)


class Guard:
    def __init__(self, monkeypatch):
        self.faults = set()
        self._open = {}  # By thread.
        for what, places in SLOW_WORK.items():
            for owner, name in places:
                self._watch(monkeypatch, owner, name, lambda *_, what=what: self._note(what))
        self._watch(monkeypatch, Atomic, "__enter__", self._enter)
        self._watch(monkeypatch, Atomic, "__exit__", self._exit)
        self._watch(monkeypatch, CursorWrapper, "execute", self._count_statement)
        self._watch(monkeypatch, Change, "__init__", self._count_match)

    @property
    def _current(self):
        return self._open.get(threading.get_ident())

    def _watch(self, monkeypatch, owner, name, before):
        original = getattr(owner, name)

        @wraps(original)
        def watched(*args, **kwargs):
            before(*args)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    def _note(self, what):
        """Raising would not do, since the site catches what its jobs raise."""
        if self._current:
            self.faults.add(f"{self._current.opener} {what}")

    def _enter(self, block):
        if not self._current:
            opener = _opener(sys._getframe(2))
            if opener.startswith(NOT_THE_SITE):
                return
            self._open[threading.get_ident()] = Transaction(opener)
        self._current.depth += 1

    def _exit(self, block, *_):
        if self._current:
            self._current.depth -= 1
            if not self._current.depth:
                del self._open[threading.get_ident()]

    def _count_statement(self, cursor, sql, *_):
        if self._current and "SAVEPOINT" not in str(sql):
            self._current.statements += 1
            if self._current.statements > MOST_STATEMENTS:
                self._note(f"ran more than {MOST_STATEMENTS} statements")

    def _count_match(self, change, *arguments):
        if self._current:
            self._current.matches |= {it.pk for it in arguments if isinstance(it, Match)}
            if len(self._current.matches) > MOST_MATCHES:
                self._note(f"locked more than {MOST_MATCHES} matches")


def _opener(frame):
    """The function that begins a transaction, by `with` or as a decorated one."""
    while (
        frame.f_back.f_globals["__name__"] == "contextlib" and frame.f_code.co_flags & CO_GENERATOR
    ):
        frame = frame.f_back.f_back  # From a context manager such as `changing` to its user.
    if frame.f_globals["__name__"] == "contextlib" and "func" in frame.f_locals:
        function = frame.f_locals["func"]
        return f"{function.__module__}.{function.__name__}"
    return f"{frame.f_globals['__name__']}.{frame.f_code.co_name}"
