"""A socket's messages, on their way from the in-process layer to its handler."""

import asyncio
from functools import partial, wraps

import pytest

from lobby.live.layer import LocalLayer
from lobby.live.relaying import relay


def in_a_loop(test):
    return wraps(test)(lambda: asyncio.run(asyncio.wait_for(test(), 60)))


class Closed(Exception):
    pass


@in_a_loop
async def test_messages_are_handled_one_at_a_time_and_none_after_an_error():
    layer, steps = LocalLayer(), []
    channels = [await layer.new_channel() for _ in range(2)]
    for channel, text in zip(channels * 2, ["a", "b", "close", "late"], strict=True):
        await layer.send(channel, {"text": text})

    async def handle(message):
        steps.append(f"begin {message['text']}")
        await asyncio.sleep(0)
        if message["text"] == "close":
            raise Closed
        steps.append("end")

    with pytest.raises(Closed):
        await relay([partial(layer.receive, it) for it in channels], handle)

    assert steps == ["begin a", "end", "begin b", "end", "begin close"]
    assert layer.inboxes == {}


@in_a_loop
async def test_a_cancelled_socket_leaves_nothing_in_the_layer():
    layer = LocalLayer()
    channel = await layer.new_channel()
    await layer.group_add("table", channel)
    serving = asyncio.create_task(relay([partial(layer.receive, channel)], asyncio.sleep))
    await asyncio.sleep(0.01)

    serving.cancel()
    await asyncio.wait([serving])
    await layer.group_send("table", {})
    await layer.group_discard("table", channel)

    assert (layer.inboxes, layer.groups) == ({}, {})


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
