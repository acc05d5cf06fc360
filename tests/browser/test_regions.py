"""After any run of updates, a table's page is the same as one freshly loaded."""

import random

import pytest

import games
from tests.browser.chromium import SMALL_AND_STILL, expect_version

MOVES_BETWEEN_LOOKS, LOOKS = 20, 4

# Without what only a page with no script needs, and what scripts keep for themselves.
OUTLINE = """() => {
  const ignored = /^(data-ui|data-htmx|style$|open$)/;
  const absent = "noscript, [name=csrfmiddlewaretoken], [name=ticket], [hx-get]";
  const outline = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() || [];
    if (!node.matches || node.matches(absent)) return [];
    const attributes = [...node.attributes]
      .filter(({ name }) => !ignored.test(name))
      .map(({ name, value }) => `${name}=${name === "class" ? [...node.classList] : value}`);
    const isOwn = node.matches("[hx-morph-skip-children], [role=timer]");
    return [
      `<${node.localName} ${attributes.sort().join(" ")}>`,
      ...(isOwn ? [] : [...node.childNodes].flatMap(outline)),
      `</${node.localName}>`,
    ];
  };
  return [...document.querySelectorAll("#stage, #seats, #log")].flatMap(outline);
}"""


class BadLine:
    """Loses some of the updates on their way to a page, and brings some twice or late."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.passed, self.lost = [], 0

    def connect(self, page_end):
        page_end.connect_to_server().on_message(lambda message: self.carry(message, page_end))

    def carry(self, message, page_end):
        # One with every region is the repair, and it is let through so that the test can end.
        if '"since":' not in message:
            page_end.send(message)
            return
        self.passed.append(message)
        fate = self.chance.choices(["sent", "lost", "twice", "stale"], [14, 1, 2, 2])[0]
        self.lost += fate == "lost"
        older = self.chance.choice(self.passed)
        copies = {"sent": [message], "lost": [], "twice": [message] * 2, "stale": [older, message]}
        for copy in copies[fate]:
            page_end.send(copy)


def beat(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.parametrize("game", games.names())
def test_a_page_on_a_bad_line_ends_up_as_one_freshly_loaded(server, visit, game):
    names = ["Ada", "Ben", "Cy"][: min(3, games.get(game).players[-1])]
    scene = server.scene(*names, game=game, seed=5)
    updated, fresh = (visit.at(scene, "Ada", **SMALL_AND_STILL) for _ in range(2))
    line, bot = BadLine(seed=2), games.bot(game, "casual", seed=5)
    updated.route_web_socket("**/socket/**", line.connect)
    updated.reload()

    for _ in range(LOOKS):
        fresh.goto("about:blank")
        for _ in range(MOVES_BETWEEN_LOOKS):
            if (table := server.table(scene.id)).result is None:
                seat = table.waiting_for()[-1]
                move = bot.choose(table.view(seat), table.legal_moves(seat))
                server.move(scene, names[seat], move)
                updated.wait_for_timeout(0)  # The line carries nothing while Playwright is idle.
        beat(updated)
        expect_version(updated, server.table(scene.id).version)
        fresh.goto(scene.url)
        assert updated.evaluate(OUTLINE) == fresh.evaluate(OUTLINE)
    assert line.lost


def test_the_heartbeat_mends_a_page_whose_last_update_was_lost(server, visit):
    scene = server.scene("Ada", "Ben")
    page, lost = visit.at(scene, "Ben", **SMALL_AND_STILL), []

    def connect(page_end):
        def carry(message):
            lost.append(message) if '"since":' in message else page_end.send(message)

        page_end.connect_to_server().on_message(carry)

    page.route_web_socket("**/socket/**", connect)
    page.reload()
    page.locator("#seats [data-ui-online]").first.wait_for(state="attached")
    server.move(scene, "Ada", "market")
    while not lost:
        page.wait_for_timeout(20)
    expect_version(page, 0)

    beat(page)

    expect_version(page, 1)
