"""The server's end of a WebSocket: compressed, with limits on what a client can make it hold."""

from functools import partial
from typing import Any, Self

from autobahn.exception import PayloadExceededError
from autobahn.websocket import compress
from daphne.ws_protocol import WebSocketProtocol

MAX_UNREAD_BYTES = 1_000_000
MAX_WAITING_MESSAGES = 1000
MAX_WAITING_BYTES = 4_000_000
MAX_INCOMING_BYTES = 1024 * 1024
SHORTEST_COMPRESSED_BYTES = 128
MEMORY_LEVEL = 5  # zlib clears its tables for each message, and ours are too short to fill more.


class BoundedSocket(WebSocketProtocol):
    """Daphne queues without limit, both for a client that floods and for one that has stalled.

    It is its transport's push producer, which Twisted pauses while output is piling up.
    """

    _backlog = 0
    _sent_while_paused: int | None = None

    def connectionMade(self) -> None:
        super().connectionMade()
        self.unregisterProducer()  # The HTTP channel, which had the connection until the upgrade.
        self.registerProducer(self, streaming=True)

    def pauseProducing(self) -> None:
        self._sent_while_paused = self._sent_while_paused or 0

    def resumeProducing(self) -> None:
        self._sent_while_paused = None

    def stopProducing(self) -> None:
        """The connection is lost, which `onClose` hears too."""

    def dropConnection(self, abort: bool = False) -> None:
        self.unregisterProducer()  # Twisted does not close while a producer is paused.
        super().dropConnection(abort)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        if self._sent_while_paused is not None:
            self._sent_while_paused += len(data)
            if self._sent_while_paused > MAX_UNREAD_BYTES:
                self.dropConnection(abort=True)
                return
        super().sendData(data, *args, **kwargs)

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        is_short = len(payload) < SHORTEST_COMPRESSED_BYTES
        super().sendMessage(payload, isBinary, doNotCompress=is_short)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        waiting = self.application_queue.qsize()
        self._backlog = len(payload) + (self._backlog if waiting else 0)
        if waiting > MAX_WAITING_MESSAGES or self._backlog > MAX_WAITING_BYTES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)


def accept_deflate(offers: list[Any]) -> Any:
    """With no context between messages: one would mix hidden cards with what others can write."""
    for offer in offers:
        if isinstance(offer, compress.PerMessageDeflateOffer):
            return compress.PerMessageDeflateOfferAccept(  # type: ignore[no-untyped-call]
                offer,
                request_no_context_takeover=True,
                no_context_takeover=True,
                mem_level=MEMORY_LEVEL,
            )
    return None


class StatelessDeflate(compress.PerMessageCompress):
    """Autobahn's deflate, made anew for each message.

    Left alone it keeps the last message's zlib state, some 300 KB allocated for each socket.
    """

    EXTENSION_NAME = compress.PerMessageDeflate.EXTENSION_NAME

    def __init__(self, is_server: bool, accept: Any) -> None:
        self._new_deflate = partial(
            compress.PerMessageDeflate.create_from_offer_accept, is_server, accept
        )
        self._outgoing: Any = None
        self._incoming: Any = None
        self._received = 0

    @classmethod
    def create_from_offer_accept(cls, is_server: bool, accept: Any) -> Self:
        return cls(is_server, accept)

    def start_compress_message(self) -> None:
        self._outgoing = self._new_deflate()
        self._outgoing.start_compress_message()

    def compress_message_data(self, data: bytes) -> Any:
        return self._outgoing.compress_message_data(data)

    def end_compress_message(self) -> Any:
        outgoing, self._outgoing = self._outgoing, None
        return outgoing.end_compress_message()

    def start_decompress_message(self) -> None:
        self._incoming = self._new_deflate()
        self._incoming.start_decompress_message()
        self._received = 0

    def decompress_message_data(self, data: bytes, max_output_len: int | None = None) -> Any:
        # Autobahn counts only what comes out, and zlib keeps all that follows a stream's end.
        self._received += len(data)
        if self._received > MAX_INCOMING_BYTES:
            raise PayloadExceededError("The compressed message is too long.")
        return self._incoming.decompress_message_data(data, max_output_len)

    def end_decompress_message(self) -> None:
        incoming, self._incoming = self._incoming, None
        incoming.end_decompress_message()


compress.PERMESSAGE_COMPRESSION_EXTENSION[StatelessDeflate.EXTENSION_NAME]["PMCE"] = (
    StatelessDeflate
)
