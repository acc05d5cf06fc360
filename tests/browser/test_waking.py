"""A page that slept catches up as it wakes, although its dead socket still looks open."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SMALL_AND_STILL, expect_version

# So that no heartbeat and no poll can be what mends the page.
NO_TIMER_OF_A_SECOND = """for (const name of ["setTimeout", "setInterval"]) {
  const start = window[name];
  window[name] = (call, delay, ...rest) => (delay >= 1000 ? 0 : start(call, delay, ...rest));
}"""
SHOWN_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"
TIME_HAS_PASSED = "{ const now = Date.now; Date.now = () => now() + 60_000; null }"
BACK_FROM_THE_CACHE = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
OPEN_A_TOURNAMENT = """
from tests import cast
from tests.lobby.tournaments import running
print(running.organised(cast.player("Director", None)))
"""


class Sleeper:
    """A page whose sockets so far carry nothing more, either way, and never close."""

    def __init__(self, visit, url, session):
        self.opened, self.greeted, self.dead = 0, 0, 0
        self.page = visit(url, session, **SMALL_AND_STILL)
        self.page.add_init_script(NO_TIMER_OF_A_SECOND)
        self.page.route_web_socket("**/socket/**", self._connect)
        self.page.reload()
        while not self.greeted:
            self.page.wait_for_timeout(20)
        self.page.wait_for_load_state("networkidle")
        self.dead = self.opened

    def _connect(self, page_end):
        self.opened += 1
        number, server_end = self.opened, page_end.connect_to_server()

        def carry(message, to):
            self.greeted += '"hello"' in message
            if number > self.dead:
                to.send(message)

        page_end.on_message(lambda message: carry(message, server_end))
        server_end.on_message(lambda message: carry(message, page_end))


@pytest.mark.parametrize(
    "waking", [SHOWN_AGAIN, TIME_HAS_PASSED, BACK_FROM_THE_CACHE], ids=["shown", "thawed", "back"]
)
def test_a_table(server, visit, waking):
    scene = server.scene("Ada", "Ben")
    page = Sleeper(visit, scene.url, scene.sessions["Ben"]).page
    server.move(scene, "Ada", "market")
    page.evaluate(waking)
    expect_version(page, 1)
    expect(page.locator("#offline")).to_be_hidden()


def test_the_lobby(server, visit):
    page = Sleeper(visit, server.url, server.session("Dozer")).page
    opened = server.post("/games/whot/", server.session("Host"), against="people")
    page.evaluate(SHOWN_AGAIN)
    expect(page.locator(f"#open-{opened.headers['Location'].split('/')[-2]}")).to_be_visible()


def test_a_room(server, visit):
    session = server.session("Organiser")
    organiser = visit(f"{server.url}/rooms/", session, **SMALL_AND_STILL)
    organiser.get_by_role("button", name="Open a room").click()
    expect(organiser.locator("#present-heading")).to_have_text("Checked in: 0")
    page = Sleeper(visit, organiser.url, session).page
    server.post(organiser.url.removeprefix(server.url) + "check-in/", server.session("Comer"))
    page.evaluate(SHOWN_AGAIN)
    expect(page.locator("#present-heading")).to_have_text("Checked in: 1")


def test_a_tournament(server, visit):
    path = f"/tournaments/{server.run(OPEN_A_TOURNAMENT).strip()}/"
    page = Sleeper(visit, server.url + path, server.session("Follower")).page
    server.post(f"{path}join/", server.session("Entrant"))
    page.evaluate(SHOWN_AGAIN)
    expect(page.locator("#sentence")).to_have_text("It needs 1 more player.")
