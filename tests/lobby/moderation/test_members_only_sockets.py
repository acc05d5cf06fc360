"""Sockets that were open when the site turned members-only."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.conf import settings

from lobby.access.models import SiteSettings
from lobby.live import broadcast
from lobby.tables.consumers import page as page_socket
from tabletop.routing import sockets
from tests import cast
from tests.lobby.moderation.acting import REASON, as_guest

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def finished(ada, ben):
    match = cast.match(ada, ben)
    cast.move(match, ada, "forfeit")
    return match


@async_to_sync
async def stays_open(path, session, act):
    """Whether the socket still answers a heartbeat after `act`."""
    cookie = f"{settings.SESSION_COOKIE_NAME}={session}".encode()
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]
    socket = WebsocketCommunicator(sockets, path, headers)

    async def answers():
        await socket.send_json_to({"type": "beat"})
        while (heard := await socket.receive_output(30))["type"] != "websocket.close":
            if '"type":"beat"' in heard["text"]:
                return True
        return False

    assert (await socket.connect(30))[0]
    assert await answers()
    await sync_to_async(act)()
    is_open = await answers()
    await socket.disconnect(timeout=30)
    return is_open


@pytest.mark.parametrize("path", ["/socket/", "/socket/?lobby=1", "/matches/{}/socket/"])
@pytest.mark.parametrize("who", ["visitor", "guest", "member"])
def test_the_switch_hangs_up_on_every_stranger_and_no_member(who, path, finished, staff, cy):
    guest = as_guest()[1].session.session_key
    session = {"visitor": "", "guest": guest, "member": cast.session_of(cy)}[who]

    def switch():
        fields = {"signup": "open", "is_members_only": "on", "reason": REASON}
        cast.client_of(staff).post("/admin/access/sitesettings/1/change/", fields)

    assert stays_open(path.format(finished), session, switch) == (who == "member")


def test_a_lobby_that_missed_the_order_finds_out_at_a_heartbeat(monkeypatch):
    monkeypatch.setattr(page_socket, "TRUSTED_SECONDS", 0)
    assert not stays_open("/socket/", "", SiteSettings(pk=1, is_members_only=True).save)


@pytest.mark.parametrize(
    "news",
    [
        {"type": "hint", "name": "chat", "match": ""},
        {"type": "presence", "player": 1, "here": True},
    ],
)
def test_a_silent_page_that_missed_the_order_gets_no_news(finished, monkeypatch, news):
    monkeypatch.setattr(page_socket, "TRUSTED_SECONDS", 0)

    async def first_after_the_switch():
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost")]
        socket = WebsocketCommunicator(sockets, f"/matches/{finished}/socket/", headers)
        await socket.connect(30)
        while (await socket.receive_json_from(30))["type"] != "update":
            pass
        await SiteSettings(pk=1, is_members_only=True).asave()
        await broadcast.send((broadcast.match_group(finished), news))
        heard = await socket.receive_output(30)
        await socket.disconnect(timeout=30)
        return heard["type"]

    assert async_to_sync(first_after_the_switch)() == "websocket.close"
