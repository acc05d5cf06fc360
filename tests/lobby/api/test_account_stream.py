from contextlib import asynccontextmanager

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.db.backends.utils import CursorWrapper

from lobby.access import blocks
from lobby.api import sockets as token_sockets
from lobby.api import tokens
from lobby.live import broadcast
from lobby.moderation import bans
from tabletop.routing import sockets
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 30
do = sync_to_async(lambda function, *arguments: function(*arguments))


@pytest.fixture(autouse=True)
def _only_announcements(monkeypatch):
    monkeypatch.setattr(token_sockets, "CHECK_EVERY_SECONDS", 3600)


@asynccontextmanager
async def listening(token, path="/api/v1/stream"):
    socket = WebsocketCommunicator(sockets, path, [(b"authorization", f"Bearer {token}".encode())])
    assert (await socket.connect(PATIENCE))[0]
    yield socket
    await socket.disconnect(timeout=PATIENCE)


async def hear(socket, *types):
    heard = [await socket.receive_json_from(PATIENCE) for _ in types]
    assert tuple(it.get("type") for it in heard) == types
    return heard[-1]


def test_it_tells_what_waits_and_then_each_turn_request_ending_and_rematch(api, ada, ben):
    own, other = api(ada), api(ben)
    hands = [["circle 1", "circle 3", "star 3"], ["star 5", "star 7"]]
    match = cast.match(ada, ben, position={**cast.SHORT_GAME, "hands": hands}, rated=False)
    challenge = other.post("/challenges", {"name": "Ada", "game": "nou"}).json()["id"]

    async def play():
        async with listening(own.token) as socket:
            told = await hear(socket, "started", "turn", "challenge")
            assert (told["challenge"]["id"], told["challenge"]["challenger"]) == (challenge, "Ben")
            await hear(socket, "ready")
            await do(cast.move, match, ada, "circle 1")  # Hold on: her turn again.
            assert (await hear(socket, "turn"))["match"]["view"]["hand"] == hands[0][1:]
            await do(other.post, f"/matches/{match}/requests", {"kind": "pace", "pace": "untimed"})
            assert (await hear(socket, "request"))["match"]["request"]["kind"] == "pace"
            await do(cast.move, match, ben, "forfeit")
            assert (await hear(socket, "ended"))["match"]["result"] == [1, 2]
            await do(other.post, f"/matches/{match}/next")
            rematch = (await hear(socket, "challenge"))["challenge"]
            assert rematch["kind"] == "rematch"
            await do(own.post, f"/challenges/{rematch['id']}/accept")
            assert (await hear(socket, "started"))["match"]["id"] == rematch["id"]

    async_to_sync(play)()


def test_lost_announcements_heal(api, ada, ben, monkeypatch):
    monkeypatch.setattr(token_sockets, "CHECK_EVERY_SECONDS", 0.02)
    monkeypatch.setattr(broadcast, "publish", lambda *envelopes: None)
    token = api(ada).token

    async def play():
        async with listening(token) as socket:
            await hear(socket, "ready")
            match = await do(cast.match, ben, ada)
            await hear(socket, "started")
            await do(cast.move, match, ben, "forfeit")
            await hear(socket, "ended")

    async_to_sync(play)()


def test_it_tells_of_an_ending_that_was_missed_if_asked(api, ada, ben):
    token, match = api(ada).token, cast.match(ben, ada)

    async def listen():
        async with listening(token) as socket:
            since = (await hear(socket, "started", "ready"))["since"]
        await do(cast.move, match, ben, "forfeit")
        async with listening(token) as socket:
            await hear(socket, "ready")
        async with listening(token, f"/api/v1/stream?since={since}") as socket:
            assert (await hear(socket, "started", "ended"))["match"]["result"] == [2, 1]
            await hear(socket, "ready")
        async with listening(token, "/api/v1/stream?since=yesterday") as socket:
            assert (await hear(socket, "error"))["code"] == 422
            assert (await socket.receive_output(PATIENCE))["code"] == 4422

    async_to_sync(listen)()


def test_a_move_makes_no_more_queries_for_an_open_stream(api, ada, ben, monkeypatch):
    token, queries, execute = api(ben).token, [], CursorWrapper._execute
    unheard = cast.match(ada, cast.player("Cy", None))
    monkeypatch.setattr(  # In every thread.
        CursorWrapper, "_execute", lambda *given: queries.append(given[1]) or execute(*given)
    )
    cast.move(unheard, ada, "market")
    usual, heard = len(queries), cast.match(ada, ben)

    async def move():
        async with listening(token) as socket:
            await hear(socket, "started", "ready")
            queries.clear()
            await do(cast.move, heard, ada, "market")
            await hear(socket, "turn")

    async_to_sync(move)()
    assert 0 < len(queries) <= usual


@pytest.mark.parametrize("end", [bans.deactivate, lambda it: tokens.revoke(it, it.tokens.get().pk)])
def test_a_ban_or_a_revoked_token_closes_it(api, ada, end):
    async def listen(token):
        async with listening(token) as socket:
            await hear(socket, "ready")
            await do(end, ada)
            assert (await hear(socket, "error"))["code"] == 401
            assert (await socket.receive_output(PATIENCE))["code"] == 4401

    async_to_sync(listen)(api(ada).token)


def test_a_read_only_token_listens_but_cannot_move(ada, ben):
    match = cast.match(ada, ben, position=cast.SHORT_GAME)

    async def try_to_move(token):
        async with listening(token, f"/api/v1/matches/{match}/stream") as socket:
            assert (await hear(socket, None))["seat"] == 0
            await socket.send_json_to({"move": "market", "version": 0, "key": "k"})
            assert await hear(socket, None) == {"detail": "This token is read-only.", "code": 403}

    async_to_sync(try_to_move)(tokens.make(ada, "", is_read_only=True))


def test_challenges_and_invitations_are_listed_and_answered_but_not_across_a_block(
    api, ada, ben, cy
):
    own, other, blocked = api(ada), api(ben), api(cy)
    blocks.block(ada, cy)
    unseen = blocked.post("/challenges", {"name": "Ada", "game": "nou"}).json()["id"]
    first = other.post("/challenges", {"name": "Ada", "game": "nou", "pace": "live"}).json()["id"]
    second = other.open().json()["id"]
    other.post(f"/matches/{second}/invite", {"names": ["Ada"]})

    listed = own.get("/challenges").json()["items"]
    assert [(it["id"], it["kind"]) for it in listed] == [
        (first, "challenge"),
        (second, "invitation"),
    ]
    assert own.post(f"/challenges/{unseen}/accept").status_code == 404
    for _twice in range(2):
        assert own.post(f"/challenges/{first}/accept").json()["status"] == "playing"
    assert own.post(f"/challenges/{second}/decline").status_code == 204
    assert own.get("/challenges").json() == {"items": [], "count": 0}
