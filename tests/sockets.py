"""Talks to a real server's page sockets, as a page's script would."""

import json

from websockets.sync.client import connect


def open_socket(server, path, session=None, origin=None, **options):
    cookie = {"Cookie": server.cookie(session)} if session else {}
    return connect(
        server.url.replace("http", "ws") + path,
        origin=server.url if origin is None else origin or None,
        additional_headers=cookie,
        proxy=None,
        open_timeout=30,
        max_queue=None,  # With a full queue of unread boards, closing would wait for its timeout.
        **options,
    )


def table_socket(server, scene, name=None, **options):
    return open_socket(server, f"/matches/{scene.id}/socket/", scene.sessions.get(name), **options)


def hear(socket, *types):
    """The next message of one of these types."""
    while (message := json.loads(socket.recv(timeout=30)))["type"] not in types:
        pass
    return message


def send_move(socket, text, version):
    """The answer: done, or refused."""
    socket.send(json.dumps({"type": "move", "move": text, "version": version}))
    return hear(socket, "done", "refused")
