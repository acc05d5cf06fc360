"""A socket's messages, on their way from the in-process layer to its handler."""

import asyncio
from functools import wraps

from asgiref.testing import ApplicationCommunicator
from channels.layers import get_channel_layer

from lobby.live.layer import LocalLayer
from lobby.live.sockets import Socket


def in_a_loop(test):
    return wraps(test)(lambda: asyncio.run(asyncio.wait_for(test(), 60)))


class Leaver(Socket):
    async def connect(self):
        await self.accept()
        await self.join("table")

    async def disconnect(self, code):
        await self.channel_layer.group_send("table", {"type": "farewell"})
        await asyncio.sleep(0.01)


async def connected():
    socket = ApplicationCommunicator(Leaver.as_asgi(), {"type": "websocket"})
    await socket.send_input({"type": "websocket.connect"})
    await socket.receive_output()
    await asyncio.sleep(0.01)
    assert "table" in get_channel_layer().groups
    return socket, *get_channel_layer().groups["table"]


@in_a_loop
async def test_a_socket_that_is_written_to_as_it_closes_leaves_nothing_in_the_layer():
    socket, channel = await connected()

    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)

    assert channel not in get_channel_layer().inboxes
    assert "table" not in get_channel_layer().groups


@in_a_loop
async def test_a_cancelled_socket_leaves_nothing_in_the_layer():
    socket, channel = await connected()

    socket.future.cancel()
    await asyncio.wait([socket.future])

    assert channel not in get_channel_layer().inboxes
    assert "table" not in get_channel_layer().groups


@in_a_loop
async def test_a_reader_that_falls_behind_is_not_buffered_for_and_holds_up_nobody():
    layer = LocalLayer()
    stalled, reading = await layer.new_channel(), await layer.new_channel()
    for channel in (stalled, reading):
        await layer.group_add("table", channel)

    for number in range(layer.capacity + 5):
        await layer.group_send("table", {"number": number})
        assert await layer.receive(reading) == {"number": number}

    assert len(layer.inboxes[stalled].messages) == layer.capacity


@in_a_loop
async def test_a_reader_whose_message_was_taken_waits_for_the_next():
    layer = LocalLayer()
    channel = await layer.new_channel()
    reader = asyncio.create_task(layer.receive(channel))
    await asyncio.sleep(0)

    await layer.send(channel, {"number": 1})
    await layer.receive(channel)
    await asyncio.sleep(0)
    await layer.send(channel, {"number": 2})

    assert await reader == {"number": 2}
