"""One visitor's requests, and everybody else's."""

import asyncio

import pytest
from asgiref.sync import async_to_sync
from django.conf import settings
from django.core.cache import cache

from lobby.api import tokens
from tabletop import settings as shipped
from tabletop.throttling import connecting_in_turn, one_at_a_time
from tests import cast


@pytest.fixture
def one_page_a_second(db, settings, time_machine):
    cache.clear()
    settings.PAGES_A_SECOND = 1
    time_machine.move_to(2_000_000_000, tick=False)


def statuses(client, count):
    return [client.get("/games/nou/rules/").status_code for _ in range(count)]


def test_an_accounts_pages_are_limited_on_all_of_its_devices_together(
    one_page_a_second, time_machine
):
    ada = cast.player("Ada")
    desk, phone = cast.client_of(ada), cast.client_of(ada)
    assert statuses(desk, 5) + statuses(phone, 6) == [200] * 10 + [429]
    refused = desk.post("/games/nou/", {"against": "bots"})
    assert (refused.status_code, refused["Retry-After"]) == (429, "10")
    assert "the limit is 10 pages in 10 s" in refused.text
    assert statuses(cast.client_of(cast.player("Ben")), 1) == [200]

    time_machine.shift(10)
    assert statuses(desk, 1) == [200]


def test_a_player_who_is_out_of_pages_can_still_move(one_page_a_second):
    ada = cast.player("Ada")
    match, client = cast.match(ada, cast.player("Ben")), cast.client_of(ada)
    assert statuses(client, 11)[-1] == 429
    move = {"move": "market", "version": 0}
    moved = client.post(f"/matches/{match}/move/", move, headers={"HX-Request": "true"})
    assert moved.status_code == 204


def test_visitors_with_no_account_share_their_addresss_larger_limit(one_page_a_second, client):
    assert statuses(client, 31) == [200] * 30 + [429]
    assert client.get("/", REMOTE_ADDR="192.0.2.1").status_code == 200
    assert client.get("/healthz").status_code == 200


def request(session="", *, method="GET", path="/", token="", address="192.0.2.1"):
    headers = {"cookie": f"{settings.SESSION_COOKIE_NAME}={session}", "authorization": token}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {"method": method, "path": path, "client": [address, 1], "headers": encoded}


@async_to_sync
async def in_hand_at_once(*requests):
    """How many begin before any has ended. All must end."""
    begun, may_end = [], asyncio.Event()

    async def page(scope, receive, send):
        begun.append(scope)
        await may_end.wait()

    site = one_at_a_time(page)
    all_ended = asyncio.gather(*(site(scope, None, None) for scope in requests))
    await asyncio.sleep(0)
    count = len(begun)
    may_end.set()
    await all_ended
    assert len(begun) == len(requests)
    return count


def test_a_flood_of_reads_waits_in_line_and_holds_up_neither_a_move_nor_a_neighbour():
    flood = [request("ada")] * 20
    assert in_hand_at_once(*flood) == 1
    assert in_hand_at_once(*flood, request("ada", method="POST"), request("ben")) == 3


def test_a_tokens_calls_wait_in_line_too():
    calls = [request(path="/api/v1/me", token=token) for token in "aaaab"]
    assert in_hand_at_once(*calls) == 2


def test_many_sessions_do_not_get_one_address_round_the_line():
    flood = [request(f"session{number}") for number in range(20)]
    assert in_hand_at_once(*flood) == 4
    assert in_hand_at_once(*flood, request(address="192.0.2.2"), request(path="/healthz")) == 6


def test_a_client_that_ignores_a_refusal_is_answered_at_once_and_then_made_to_wait(monkeypatch):
    happened = []

    async def page(scope, receive, send):
        await send({"type": "http.response.start", "status": scope["status"]})

    async def send(message):
        happened.append(message["status"])

    async def sleep(seconds):
        happened.append("pause")

    monkeypatch.setattr(asyncio, "sleep", sleep)
    for status in (200, 429, 200):
        async_to_sync(one_at_a_time(page))({**request("ada"), "status": status}, None, send)
    assert happened == [200, 429, "pause", 200]


def test_newcomers_at_one_address_sign_up_side_by_side():
    assert in_hand_at_once(*[request(method="POST")] * 12) == 12


def test_a_program_may_read_once_for_each_move_and_is_then_refused(
    db, settings, client, time_machine
):
    cache.clear()
    settings.READS_A_SECOND = shipped.READS_A_SECOND
    time_machine.move_to(2_000_000_000, tick=False)
    bearer = {"Authorization": f"Bearer {tokens.make(cast.player('Ada'), 'bot')}"}
    calls = [client.get("/api/v1/me", headers=bearer) for _ in range(shipped.MOVES_A_SECOND + 1)]
    assert [it.status_code for it in calls[-2:]] == [200, 429]


def test_a_flood_of_sockets_is_let_in_one_by_one_and_holds_up_nobody_elses(settings):
    settings.PAGES_A_SECOND, let_in = 1000, []

    async def sockets(scope, receive, send):
        let_in.append(scope["client"][0])

    async def connect(*addresses):
        application = connecting_in_turn(sockets)
        scope = {"type": "websocket", "path": "/socket/", "headers": []}
        await asyncio.gather(
            *(application({**scope, "client": (it, 1)}, None, None) for it in addresses)
        )

    async_to_sync(connect)(*["192.0.2.1"] * 5, "192.0.2.2")

    assert let_in.index("192.0.2.2") == 1
