"""What the lobby's socket sends, and that a page which follows it is as one freshly loaded."""

import asyncio
import inspect
import random
import re
from contextlib import AsyncExitStack, suppress

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.live import broadcast, database
from lobby.matches import seating
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan, open_table
from lobby.matchmaking import seeking
from lobby.refusals import Refusal
from lobby.tables import lists, lobby_page, updates
from lobby.tables.consumers import lobby
from tabletop.routing import sockets
from tests import cast
from tests.lobby.tables.test_lobby import listed

pytestmark = pytest.mark.django_db(transaction=True)

FOR_THREE = Plan(game="whot", players=3)
PLACEHOLDER = re.compile(r"<!--#(.+?)-->")
ROW = re.compile(r'(?s)<li class="row" id="(.+?)">.*?</li>')


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(lobby, "BATCH_SECONDS", 0.002)
    monkeypatch.setattr(lobby, "HEARTBEAT_BATCH_SECONDS", 0.001)
    monkeypatch.setattr(lobby, "REST_FOR_WORK", 0)


class Page:
    """Does what static/js/lobby.js does. `line` says how many copies of an update arrive."""

    def __init__(self, who=None, line=lambda update: [update], **filters):
        self.client = cast.client_of(who) if who else Client()
        self.line, self.filters = line, filters
        self.revision, self.regions, self.heard = 0, {}, []

    async def open(self, stack, release=None):
        cookie = self.client.cookies.get(settings.SESSION_COOKIE_NAME)
        session = f"{settings.SESSION_COOKIE_NAME}={cookie.value if cookie else ''}".encode()
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", session)]
        query = {"lobby": 1, "release": release or updates.release(), **self.filters}
        path = "/socket/?" + "&".join(f"{name}={value}" for name, value in query.items())
        self.socket = WebsocketCommunicator(sockets, path, headers)
        await self.socket.connect(30)
        stack.push_async_callback(self.socket.disconnect, timeout=30)

    async def beat(self):
        await self.socket.send_json_to({"type": "beat", "revision": self.revision, **self.filters})
        while await self.hear() != "beat":
            pass

    async def hear(self):
        message = await self.socket.receive_json_from(30)
        self.heard.append(message)
        for update in self.line(message) if message["type"] == "update" else []:
            is_next = update.get("since", self.revision) == self.revision
            if update["revision"] > self.revision and is_next:
                self.apply(update)
        return message["type"]

    def apply(self, update):
        rows = {it[1]: it[0] for html in self.regions.values() for it in ROW.finditer(html)}
        for key, html in update["regions"].items():
            if key in rows:
                self.regions = {
                    it: was.replace(rows[key], html) for it, was in self.regions.items()
                }
                rows[key] = html
            else:
                self.regions[key] = PLACEHOLDER.sub(lambda it: rows[it[1]], html)
        self.revision = update["revision"]

    @property
    def text(self):
        return "".join(self.regions.values())

    async def assert_is_as_loaded(self):
        loaded = (await sync_to_async(self.client.get)("/", self.filters)).text
        assert set(self.regions) == set(
            re.findall(r'id="(open-tables|to-watch|queue-.+?)"', loaded)
        )
        for html in self.regions.values():
            assert html in loaded


async def settle(pages):
    for _ in range(10):  # Turns of the loop, in which sockets take what was announced.
        await asyncio.sleep(0.001)
    if lobby.batches.task and not lobby.batches.task.done():
        await lobby.batches.task
    for page in pages:
        while not await page.socket.receive_nothing(0):
            await page.hear()


@async_to_sync
async def with_open(pages, *steps):
    """Takes each step, and has the pages hear of it. They forget what they heard on opening."""
    async with AsyncExitStack() as stack:
        for page in pages:
            await page.open(stack)
        await settle(pages)
        for page in pages:
            page.heard.clear()
        for step in steps:
            await (step if inspect.iscoroutinefunction(step) else sync_to_async(step))()
            await settle(pages)


def test_a_new_table_is_one_row_and_a_seat_taken_is_that_row_alone(ada, ben, cy):
    older, page = open_table(ada, FOR_THREE).id, Page(cy)

    with_open([page], lambda: open_table(ben, FOR_THREE), lambda: seating.join(older, ben))

    opened, joined = (message["regions"] for message in page.heard)
    assert list(opened) == ["open-tables"]
    assert len(ROW.findall(opened["open-tables"])) == 1
    assert PLACEHOLDER.findall(opened["open-tables"]) == [f"open-{older}"]
    assert list(joined) == [f"open-{older}"]


def test_a_page_hears_nothing_of_tables_that_it_does_not_list(ada, cy):
    page = Page(cy, game="nou")
    private = Plan(game="nou", players=2, is_private=True)
    with_open([page], lambda: open_table(ada, FOR_THREE), lambda: open_table(ada, private))
    assert page.heard == []


def test_a_search_is_a_new_count_for_members_and_no_hint_to_fetch(ada, cy):
    member, visitor = Page(cy), Page()
    with_open([member, visitor], lambda: seeking.ask(ada, "whot", "turn"))
    assert [list(message["regions"]) for message in member.heard] == [["queue-whot-turn"]]
    assert visitor.heard == []


def test_the_lists_are_read_once_for_all_pages_and_not_where_moves_queue(ada, monkeypatch):
    pages, readings, read = [Page() for _ in range(4)], [], lobby_page.regions_for

    def count_readings():
        monkeypatch.setattr(lobby_page, "regions_for", lambda it: readings.append(it) or read(it))
        monkeypatch.setattr(database, "_threads", None)

    with_open(pages, count_readings, lambda: open_table(ada, FOR_THREE))

    assert len(readings) == 1
    assert all(len(listed(page, "open")) == 1 for page in pages)


def test_more_viewers_take_no_more_queries(ada, ben, cy):
    cast.match(ada, ben)
    open_table(ada, FOR_THREE)
    counts = []
    for players in ([cy], [None, ada, ben, cy]):
        with CaptureQueriesContext(connection) as queries:
            lobby_page.regions_for([lobby_page.Viewer.of(it) for it in players])
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_ones_own_matches_make_way_for_others_to_watch(ada, ben, cy, monkeypatch):
    monkeypatch.setattr(lists, "MATCHES_TO_WATCH", 1)
    others, own = cast.match(ben, cy), cast.match(ben, ada)
    assert lists.to_watch([ada.pk, None]) == {ada.pk: {others}, None: {own}}


def test_a_page_from_before_an_upgrade_is_told_to_reload(client):
    page = Page()

    async def connect():
        async with AsyncExitStack() as stack:
            await page.open(stack, release="earlier")
            return [await page.hear(), await page.hear()]

    assert async_to_sync(connect)() == ["hello", "closed"]
    assert client.get("/?game=&pace=", headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def change_something(chance, players):
    who, other = chance.sample(players, 2)
    game, pace = chance.choice(["whot", "nou"]), chance.choice(["live", "turn"])
    waiting = Match.objects.filter(status="open").order_by("opened_at")
    table = chance.choice([it.pk for it in waiting] or ["none"])
    playing = Seat.objects.filter(player=who, match__status="playing").order_by("pk").first()
    plan = Plan(game=game, players=chance.choice([2, 3]), pace=pace)
    changes = [
        *[lambda: open_table(who, plan)] * 4,
        *[lambda: seating.join(table, who)] * 4,
        lambda: seating.leave(table, who),
        lambda: playing and cast.move(playing.match_id, who, "forfeit"),
        lambda: seeking.ask(who, game, "turn"),
        lambda: chance.choice([blocks.block, blocks.unblock])(who, other),
        lambda: Player.objects.filter(pk=who.pk).update(username=f"N{chance.getrandbits(32)}"),
    ]
    with suppress(Refusal):
        chance.choice(changes)()


@pytest.mark.parametrize("seed", range(2))
def test_after_any_run_of_changes_on_a_bad_line_a_page_is_as_one_freshly_loaded(
    seed, ada, ben, cy, monkeypatch
):
    monkeypatch.setattr(lists, "OPEN_TABLES_SHOWN", 4)
    monkeypatch.setattr(lists, "MATCHES_TO_WATCH", 2)
    chance, noise, fates, send = random.Random(seed), random.Random(seed), set(), broadcast.send

    is_bad = False

    def bad_line():
        passed = []

        def carry(update):
            passed.append(update)
            fate = noise.choice(["sent", "lost", "twice", "stale"]) if is_bad else "sent"
            fates.add(fate)
            older = noise.choice(passed)
            return {"sent": [update], "lost": [], "twice": [update] * 2}.get(fate, [older, update])

        return carry

    async def lose_some(*envelopes):
        if chance.random() < 0.7:
            await send(*envelopes)

    async def beat():
        nonlocal is_bad
        is_bad = False
        pages[-1].filters = {"pace": chance.choice(["", "live", "turn"])}
        for page in pages:
            await page.beat()

    async def compare():
        nonlocal is_bad
        is_bad = True
        for page in pages:
            await page.assert_is_as_loaded()

    monkeypatch.setattr(broadcast, "send", lose_some)
    pages = [Page(ada, bad_line()), Page(None, bad_line(), game="nou"), Page(ben, bad_line())]
    changes = [lambda: change_something(chance, [ada, ben, cy])] * 4
    with_open(pages, compare, *[*changes, beat, compare] * 8)
    assert fates == {"sent", "lost", "twice", "stale"}
