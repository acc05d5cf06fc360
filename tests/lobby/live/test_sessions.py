"""A table's socket whose order to hang up never came."""

import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator
from django.conf import settings
from django.contrib.sessions.models import Session

from lobby.live.database import in_database
from lobby.live.sockets import CONNECT_AGAIN
from lobby.matches.models import Move
from lobby.tables.consumers import page, table
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize(
    "message", [{"type": "beat"}, {"type": "move", "move": "market", "version": 0}]
)
def test_a_session_that_has_ended_is_found_out(ada, ben, monkeypatch, message):
    match = cast.match(ada, ben, position=cast.SHORT_GAME)
    headers = {
        b"host": b"localhost",
        b"origin": b"http://localhost",
        b"cookie": f"{settings.SESSION_COOKIE_NAME}={cast.session_of(ada)}".encode(),
    }
    scope = {
        "type": "websocket",
        "headers": list(headers.items()),
        "query_string": b"",
        "url_route": {"kwargs": {"match_id": match}},
    }
    monkeypatch.setattr(page, "TRUSTED_SECONDS", 0)

    async def hear_until(socket, wanted):
        while not wanted(heard := await socket.receive_output(30)):
            pass
        return heard

    async def go_on_after_the_end():
        socket = ApplicationCommunicator(table.TableConsumer.as_asgi(), scope)
        await socket.send_input({"type": "websocket.connect"})
        await hear_until(socket, lambda it: '"type":"update"' in it.get("text", ""))
        await in_database(Session.objects.all().delete)
        await socket.send_input({"type": "websocket.receive", "text": json.dumps(message)})
        return await hear_until(socket, lambda it: it["type"] == "websocket.close")

    assert asyncio.run(go_on_after_the_end())["code"] == CONNECT_AGAIN
    assert not Move.objects.exists()
