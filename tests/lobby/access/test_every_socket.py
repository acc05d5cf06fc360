"""Connects to every socket as each kind of person, and tries to move."""

import json

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.conf import settings

from lobby.matches.models import Move
from tabletop.routing import sockets
from tests.lobby.access.roles import ROLES
from tests.lobby.access.routes import SOCKETS

# Sockets reach the database from other threads, which see only what is committed.
pytestmark = pytest.mark.django_db(transaction=True)


@async_to_sync
async def visit(world, role, path, move):
    """None if turned away, and otherwise all that was sent up to the answer to the move."""
    headers = {
        "host": "localhost",
        "origin": "http://localhost",
        "cookie": f"{settings.SESSION_COOKIE_NAME}={world.sessions.get(role)}",
        "authorization": f"Bearer {world.tokens.get(role)}",
    }
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "websocket", "path": path, "query_string": b"", "headers": encoded}
    socket, heard = ApplicationCommunicator(sockets, scope), None
    await socket.send_input({"type": "websocket.connect"})
    if (await socket.receive_output(60))["type"] == "websocket.accept":
        await socket.send_input({"type": "websocket.receive", "text": move})
        heard = [(await socket.receive_output(60))["text"]]
        while not is_answer(json.loads(heard[-1])):
            heard.append((await socket.receive_output(60))["text"])
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(60)
    return heard


def is_answer(message):
    return (
        message.get("type") in ("done", "refused") or "detail" in message or message.get("version")
    )


def test_every_socket_is_known():
    paths = [path.format(running="x").removeprefix("/") for path in SOCKETS]
    reached = {
        next(route for route in sockets.routes if route.pattern.match(path)) for path in paths
    }
    assert reached == set(sockets.routes)


@pytest.mark.parametrize("path", SOCKETS)
def test_each_socket_lets_in_whom_it_should_and_only_the_seated_move(world, path):
    may_connect, may_move, move = SOCKETS[path]
    for role in sorted(ROLES, key=may_move.__contains__):
        heard = visit(world, role, path.format(running=world.running), move)

        assert (role, heard is not None) == (role, role in may_connect)
        assert (role, Move.objects.filter(match=world.running).exists()) == (role, role in may_move)
        assert world.leaks(role, "".join(heard or [])) == []
