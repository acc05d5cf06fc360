"""A real mail server on loopback, which keeps what it is sent.

To use the fixture, import it into a conftest.py. For a served site, give `MailServer().url` as
EMAIL_URL.
"""

import asyncio
import email
import email.policy
import queue
import socket

import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress

from tabletop import environment


class MailServer:
    def __init__(self, **options):
        self._options = {"server_hostname": "test", "ready_timeout": 60, **options}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.refusal = None
        """Set it to a reply such as "550 No such user", to refuse at `refuses_at`."""
        self.refuses_at = "RCPT"
        self.delays = {}
        """The seconds that it takes to answer RCPT or DATA."""
        self._arrived = queue.SimpleQueue()
        self._controller = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, **self._options)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def take(self):
        """The messages since the last call. Each also has its `recipients` and `raw` bytes."""
        return [self._arrived.get() for _ in range(self._arrived.qsize())]

    def wait_for_one(self):
        return self._arrived.get(timeout=60)

    def _refusal_of(self, command):
        return self.refusal if self.refuses_at == command else None

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self._refusal_of("MAIL") or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        await asyncio.sleep(self.delays.get("RCPT", 0))
        envelope.rcpt_tos.append(address)
        return self._refusal_of("RCPT") or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if refusal := self._refusal_of("DATA"):
            return refusal
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients, message.raw = envelope.rcpt_tos, envelope.content
        self._arrived.put(message)
        await asyncio.sleep(self.delays.get("DATA", 0))
        return "250 OK"


@pytest.fixture
def smtp(settings, monkeypatch):
    """Turns mail on, and points the site at a `MailServer`."""
    with MailServer() as server:
        settings.MAIL_IS_ON = True
        settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
        with monkeypatch.context() as patch:
            patch.setenv("EMAIL_URL", server.url)
            settings.EMAIL_BACKEND = environment.mail()["EMAIL_BACKEND"]
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


def give_address(player, *, is_confirmed=True):
    """Such as ada@example.org."""
    player.email = f"{player.username.lower()}@example.org"
    player.save(update_fields=["email"])
    EmailAddress.objects.create(
        user=player, email=player.email, verified=is_confirmed, primary=True
    )


def text_of(message):
    return message.get_body(["plain"]).get_content()


def html_of(message):
    return message.get_body(["html"]).get_content()
