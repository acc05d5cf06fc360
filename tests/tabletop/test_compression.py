"""Compressed sockets."""

import json
import tracemalloc
import zlib

import pytest
from autobahn.websocket.compress import PERMESSAGE_COMPRESSION_EXTENSION, PerMessageDeflateOffer
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tabletop.sockets import accept_deflate
from tests.sockets import hear, table_socket


@pytest.fixture
def scene(server):
    return server.scene("Ada", "Ben")


def test_each_message_is_compressed_by_itself(server, scene, monkeypatch):
    with table_socket(server, scene, "Ada") as ada:
        hear(ada, "presence")
        [deflate] = ada.protocol.extensions
        decode, on_the_wire = deflate.decode, []

        def noting(frame, **options):
            on_the_wire.append(frame)
            return decode(frame, **options)

        monkeypatch.setattr(deflate, "decode", noting)
        for _ in range(2):
            ada.send(json.dumps({"type": "no such type " * 100}))
            why = hear(ada, "refused")["why"]

    first, second = (frame.data for frame in on_the_wire if frame.rsv1 and len(frame.data) < 200)
    assert first == second
    assert json.loads(zlib.decompressobj(-15).decompress(second))["why"] == why
    assert len(why) > 1000


def test_a_client_that_offers_no_compression_gets_none(server, scene):
    with table_socket(server, scene, "Ada", compression=None) as ada:
        assert hear(ada, "presence")


def test_a_small_message_that_inflates_past_the_limit_closes_the_socket(server, scene):
    with table_socket(server, scene, "Ada") as ada:
        ada.send("x" * 1024 * 1024)
        assert "64 KiB" in hear(ada, "refused")["why"]
        ada.send("x" * (1024 * 1024 + 1))
        with pytest.raises(ConnectionClosed):
            hear(ada, "refused")


def test_a_long_message_that_inflates_to_nothing_closes_the_socket(server, scene):
    ended = Frame(Opcode.TEXT, zlib.compress(b"{}", wbits=-15), fin=False).serialize(mask=True)
    compressed = bytes([ended[0] | 0x40]) + ended[1:]
    more = Frame(Opcode.CONT, bytes(100_000), fin=False).serialize(mask=True)
    last = Frame(Opcode.CONT, b"").serialize(mask=True)
    with table_socket(server, scene, "Ada") as ada:
        hear(ada, "presence")
        with pytest.raises((ConnectionClosed, OSError)):  # noqa: PT012
            ada.socket.sendall(compressed + more * 12 + last)
            hear(ada, "refused")


def test_an_idle_socket_keeps_no_zlib_state():
    accept = accept_deflate([PerMessageDeflateOffer()])
    kind = PERMESSAGE_COMPRESSION_EXTENSION[accept.EXTENSION_NAME]["PMCE"]
    deflate, board = kind.create_from_offer_accept(True, accept), b"<li>card</li>" * 500
    tracemalloc.start()
    try:
        deflate.start_compress_message()
        sent = deflate.compress_message_data(board) + deflate.end_compress_message()
        deflate.start_decompress_message()
        assert deflate.decompress_message_data(sent) == board
        deflate.end_decompress_message()
        held = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*autobahn*")])
    finally:
        tracemalloc.stop()
    assert sum(trace.size for trace in held.traces) < 2000
