"""Daphne, with limits on what a client can make it hold, and an orderly start and stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server, reactor  # isort: skip  # It installs the reactor.

from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.defer import Deferred

from lobby.limits import MAX_BODY_BYTES
from lobby.live.draining import drain

MAX_UNREAD_BYTES = 1_000_000
MAX_WAITING_MESSAGES = 1000
MAX_WAITING_BYTES = 4_000_000
LONGEST_DRAIN_SECONDS = 10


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
        why = f"A request can be at most {MAX_BODY_BYTES // 1_000_000} MB.\n"
        self.channel.transport.write(
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            f"Content-Length: {len(why)}\r\n\r\n{why}".encode()
        )
        self.channel.loseConnection()


class BoundedSocket(WebSocketProtocol):
    """Daphne queues without limit what a client sends faster than it can be answered."""

    _backlog = 0
    _unwritten = b""

    def dataReceived(self, data: bytes) -> None:
        self._dataReceived(data)  # Autobahn would first colour a line for a log that is off.

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        waiting = self.application_queue.qsize()
        self._backlog = len(payload) + (self._backlog if waiting else 0)
        if waiting > MAX_WAITING_MESSAGES or self._backlog > MAX_WAITING_BYTES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        """A board and the answer that follows it leave in one write."""
        if not self._unwritten:
            asyncio.get_running_loop().call_soon(self._write_out)
        self._unwritten += data

    def dropConnection(self, abort: bool = False) -> None:
        self._write_out()
        super().dropConnection(abort)

    def _write_out(self) -> None:
        data, self._unwritten = self._unwritten, b""
        # Twisted would first ask the event loop whether the socket has room. It mostly has.
        if data and self.transport.connected and not _unsent(self.transport):
            sent = self.transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            self.transport.write(data)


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
        endpoints = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            [f"{endpoint}:backlog=1024" for endpoint in endpoints],
            ready_callable=self._get_ready,
            server_name="tabletop",
        )
        self._on_ready, self._on_stopping = on_ready, on_stopping

    def run(self) -> None:
        self._failure: str | None = None
        super().run()
        if self._failure:
            raise CannotListen(self._failure)

    def listen_error(self, failure: Any) -> None:
        cause = getattr(failure.value, "socketError", None)
        self._failure = getattr(cause, "strerror", None) or failure.getErrorMessage()
        self.stop()

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.send" and _unsent(protocol.transport) > MAX_UNREAD_BYTES:
            protocol.dropConnection(abort=True)
            return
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

    def _get_ready(self) -> None:
        build = self.http_factory.buildProtocol

        def build_bounded(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol = build_bounded
        self.ws_factory.protocol = BoundedSocket
        # Only by then are signals handled, so a stop that follows the announcement is orderly.
        loop, port = asyncio.get_event_loop(), self.listening_addresses[0][1]
        reactor.callWhenRunning(self._on_ready, loop, port)


def _unsent(transport: Any) -> int:
    """Twisted buffers without limit for a reader that has stalled, and has no public measure."""
    return len(transport.dataBuffer) + int(transport._tempDataLen) if transport else 0
