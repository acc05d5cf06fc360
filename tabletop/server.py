"""Daphne, with limits on what a client can make it hold, and an orderly start and stop."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server, reactor  # isort: skip  # It installs the reactor.

from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import HTTPFactory, WebRequest
from twisted.internet.defer import Deferred
from twisted.internet.error import CannotListenError
from twisted.logger import LogLevel, formatEvent, globalLogPublisher

import games
from games.core.catalogues import ENGLISH
from lobby.languages import active
from lobby.limits import BODY_TOO_LARGE, MAX_BODY_BYTES
from lobby.live.draining import drain
from tabletop.sockets import MAX_INCOMING_BYTES, BoundedSocket, accept_deflate

logger = logging.getLogger(__name__)

LONGEST_DRAIN_SECONDS = 10
# macOS reports no hard limit, and refuses more than its kernel's own.
OPEN_FILES_TO_ASK_FOR = (1_048_576, 65_536, 10_240)


class CannotListen(Exception):
    pass


class BoundedRequest(WebRequest):
    """Daphne stores a whole body, of any size, before the application hears of the request."""

    _received = 0
    _is_refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        self._check(self._received)
        if not self._is_refused:
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self._is_refused:
            super().process()

    def _check(self, size: int) -> None:
        if size <= MAX_BODY_BYTES or self._is_refused:
            return
        self._is_refused = True
        asked = active.asked_for(self.getHeader("Accept-Language") or "")
        with games.language(asked or ENGLISH):
            why = f"{BODY_TOO_LARGE}\n"
        self.channel.transport.write(
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            "Content-Type: text/plain; charset=utf-8\r\n"
            f"Content-Length: {len(why.encode())}\r\n\r\n{why}".encode()
        )
        self.channel.loseConnection()


class BoundedFactory(HTTPFactory):
    def buildProtocol(self, address: Any) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    def log(self, request: Any) -> None:
        """No access log: the address of a private match or a password link is a secret."""


class TwistedLog:
    """Passes on to Python's log what a host should know. Daphne drops all of Twisted's."""

    def __init__(self) -> None:
        self._quiet_until = 0.0

    def __call__(self, event: dict[str, Any]) -> None:
        level, failure = event["log_level"], event.get("log_failure")
        # Autobahn warns of each client that vanishes.
        is_about_a_client = event.get("log_namespace", "").startswith(("autobahn", "txaio"))
        if level >= (LogLevel.error if is_about_a_client else LogLevel.warn):
            logger.log(
                logging.WARNING if level is LogLevel.warn else logging.ERROR,
                "%s",
                formatEvent(event),
                exc_info=failure and (failure.type, failure.value, failure.getTracebackObject()),
            )
        elif (event.get("log_format") or "").startswith(("EMFILE", "Could not accept")):
            self._say_it_is_full()

    def _say_it_is_full(self) -> None:
        """Twisted takes this for mere information, and repeats it for each connection."""
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
            logger.error(
                "Connections are being refused: the process is out of open files or memory. "
                "Raise the hard limit on open files (`ulimit -Hn`, or LimitNOFILE in systemd)."
            )


class SiteServer(Server):
    def __init__(
        self,
        application: Any,
        host: str,
        port: int,
        on_ready: Callable[[asyncio.AbstractEventLoop, int], None],
        on_stopping: Callable[[], None],
    ) -> None:
        """`on_ready` is given the event loop and the port, once the port is ours."""
        super().__init__(
            application,
            build_endpoint_description_strings(host=host, port=port),
            ready_callable=self._listen,
            server_name="tabletop",
            websocket_max_message_size=MAX_INCOMING_BYTES,
        )
        self.endpoints: list[str] = []  # Daphne would listen with its own, unbounded factory.
        self._host, self._port = host, port
        self._on_ready, self._on_stopping = on_ready, on_stopping

    def run(self) -> None:
        _raise_open_file_limit()
        globalLogPublisher.addObserver(TwistedLog())  # type: ignore[arg-type]
        super().run()

    def _listen(self) -> None:
        self.ws_factory.protocol = BoundedSocket
        self.ws_factory.setProtocolOptions(
            perMessageCompressionAccept=accept_deflate,
            allowNullOrigin=True,  # As Daphne has it, but each call resets it.
        )
        try:
            port = reactor.listenTCP(
                self._port, BoundedFactory(self), backlog=1024, interface=self._host.strip("[]")
            )
        except CannotListenError as error:
            cause = error.socketError
            raise CannotListen(getattr(cause, "strerror", None) or cause) from error
        # Only by then are signals handled, so a stop that follows the announcement is orderly.
        reactor.callWhenRunning(self._on_ready, asyncio.get_event_loop(), port.getHost().port)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        # The application hears of a close a moment after the protocol, and must live to tidy up.
        with suppress(Disconnected):
            await super().handle_reply(protocol, message)

    def kill_all_applications(self) -> Any:
        return Deferred.fromFuture(asyncio.ensure_future(self._drain_and_stop()))

    async def _drain_and_stop(self) -> None:
        drain.is_closing = True
        self._on_stopping()
        requests = [task for protocol, task in self._tasks() if isinstance(protocol, WebRequest)]
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_DRAIN_SECONDS):
                while True:
                    # At least once, so that the last answers are written out.
                    is_done = not drain.in_hand and all(task.done() for task in requests)
                    await asyncio.sleep(0.05)
                    if is_done:
                        break
        tasks = [task for _, task in self._tasks()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _tasks(self) -> list[tuple[Any, "asyncio.Task[None]"]]:
        found = (
            (it, details.get("application_instance")) for it, details in self.connections.items()
        )
        return [(protocol, task) for protocol, task in found if task]


def _raise_open_file_limit() -> None:
    """Each open page holds a socket, and the usual limit is 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES_TO_ASK_FOR:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
