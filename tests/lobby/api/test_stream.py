from contextlib import asynccontextmanager

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from lobby.api import sockets as token_sockets
from lobby.api import tokens
from lobby.live import broadcast
from lobby.matches import seating
from lobby.moderation import bans
from tabletop.routing import sockets
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 30


@pytest.fixture(autouse=True)
def _only_announcements(monkeypatch):
    monkeypatch.setattr(token_sockets, "CHECK_EVERY_SECONDS", 3600)


@pytest.fixture
def match(ada, ben):
    return cast.match(ada, ben, position=cast.SHORT_GAME)


@pytest.fixture
def token(ada):
    return tokens.make(ada, "test")


def socket_for(match_id, token, *more_headers):
    headers = [(b"authorization", f"Bearer {token}".encode()), *more_headers]
    return WebsocketCommunicator(sockets, f"/api/v1/matches/{match_id}/stream", headers)


@asynccontextmanager
async def following(match_id, token, *headers):
    socket = socket_for(match_id, token, *headers)
    assert (await socket.connect(PATIENCE))[0]
    assert (await hear(socket))["id"] == match_id
    yield socket
    await socket.disconnect(timeout=PATIENCE)


async def hear(socket):
    return await socket.receive_json_from(PATIENCE)


async def ask(socket, **message):
    await socket.send_json_to(message)
    return await hear(socket)


def ending_after(act, match_id, token):
    async def follow():
        async with following(match_id, token) as socket:
            await sync_to_async(act)()
            return (await hear(socket))["code"], (await socket.receive_output(PATIENCE))["code"]

    return async_to_sync(follow)()


def test_the_stream_takes_moves_and_sends_each_change_once(match, token, ben):
    async def play():
        async with following(match, token) as socket:
            made = await ask(socket, move="circle 3", version=0, key="a")
            assert (made["version"], made["view"]["hand"]) == (1, ["circle 4"])
            assert await ask(socket, move="circle 3", version=0, key="a") == made
            await sync_to_async(cast.move)(match, ben, "market")
            assert (await hear(socket))["legal_moves"] == ["play circle 4", "market"]

    async_to_sync(play)()


def test_a_refusal_is_english_unless_another_language_is_asked_for(match, token, settings):
    settings.DEFAULT_LANGUAGE = "de"

    async def refusal(*headers):
        async with following(match, token, *headers) as socket:
            return (await ask(socket, move="market", version=5, key="a"))["detail"]

    assert async_to_sync(refusal)().startswith("The game has moved on")
    assert async_to_sync(refusal)((b"accept-language", b"de-AT")).startswith("Die Partie ist")


def test_a_bad_message_gets_its_reason_and_the_stream_stays_open(match, token):
    async def play():
        async with following(match, token) as socket:
            assert (await ask(socket, move="market", version=5, key="a"))["code"] == 409
            assert (await ask(socket, move="star 5", version=0, key="a"))["code"] == 422
            assert (await ask(socket, move="market", version=0))["detail"] == "key: Field required."
            assert (await ask(socket, move="a" * 70_000))["code"] == 413
            await socket.send_to(bytes_data=b"\xff")
            assert (await hear(socket))["code"] == 400
            assert (await ask(socket, move="market", version=0, key="a"))["version"] == 1

    async_to_sync(play)()


def test_a_bad_token_or_an_unknown_match_does_not_connect(match, token):
    async def connects(match_id, token):
        socket = socket_for(match_id, token)
        is_connected, _ = await socket.connect(PATIENCE)
        await socket.disconnect(timeout=PATIENCE)
        return is_connected

    assert not async_to_sync(connects)(match, "tt_0")
    assert not async_to_sync(connects)("a" * 200, token)


def test_revoking_its_token_ends_the_stream(match, token, ada):
    token_id = ada.tokens.get().pk
    assert ending_after(lambda: tokens.revoke(ada, token_id), match, token) == (401, 4401)


def test_a_new_password_ends_the_stream(match, token, ada):
    ada.set_password("another long walk")
    assert ending_after(ada.save, match, token) == (401, 4401)


def test_a_ban_ends_the_stream(match, cy):
    assert ending_after(lambda: bans.deactivate(cy), match, tokens.make(cy, "")) == (401, 4401)


def test_the_stream_ends_when_its_table_closes(api, ada, token):
    table = api(ada).open().json()["id"]
    assert ending_after(lambda: seating.leave(table, ada), table, token) == (404, 4404)


def test_signing_out_or_revoking_another_token_leaves_it_open(match, token, ada):
    tokens.make(ada, "other")
    other = ada.tokens.get(label="other").pk

    async def play():
        async with following(match, token) as socket:
            await sync_to_async(broadcast.close_sockets)(ada.pk)
            await sync_to_async(tokens.revoke)(ada, other)
            await sync_to_async(cast.move)(match, ada, "market")
            assert (await hear(socket))["version"] == 1

    async_to_sync(play)()


def test_lost_announcements_heal(match, token, ada, monkeypatch):
    monkeypatch.setattr(token_sockets, "CHECK_EVERY_SECONDS", 0.02)
    monkeypatch.setattr(broadcast, "publish", lambda *envelopes: None)

    async def play():
        async with following(match, token) as socket:
            await sync_to_async(cast.move)(match, ada, "market")
            assert (await hear(socket))["version"] == 1

    async_to_sync(play)()
    assert ending_after(ada.tokens.all().delete, match, token) == (401, 4401)
