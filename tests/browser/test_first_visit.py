"""A first visit to a table is light, comes from our own server, and stands still as it loads."""

import pytest
from playwright.sync_api import expect

import games
from tests.browser.chromium import DESK, PHONE

BUDGET = 150_000

# Every entry counts: Chromium blames input for whatever shifts soon after a screen is emulated.
_WATCH_SHIFTS = """
window.shifted = [];
new PerformanceObserver((list) => {
  for (const { sources } of list.getEntries())
    shifted.push(...sources.map(({ node, previousRect: from, currentRect: to }) =>
      `${node?.id || node?.className || node?.nodeName}: ${from.x},${from.y} to ${to.x},${to.y}`));
}).observe({ type: "layout-shift", buffered: true });
"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def first_visit(visit, scene, screen):
    """The bytes on the wire for each address, headers included, and what moved."""
    page = visit("about:blank", scene.sessions["Ada"], screen)
    page.add_init_script(_WATCH_SHIFTS)
    requests, sockets = [], []
    page.context.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: sockets.append(socket.url))

    # On a real network the page is painted before its scripts arrive, so they are held back.
    page.route("**/*.js", lambda route: None)
    page.goto(scene.url, wait_until="commit")
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    page.unroute("**/*.js")

    expect(page.locator("#seats .avatar[data-ui-online]")).to_have_count(1)
    expect(page.locator("#clock")).to_contain_text(":")
    page.wait_for_load_state("networkidle")
    page.evaluate(_TWO_FRAMES)
    weights = dict.fromkeys(sockets, 0)
    for request in requests:
        sizes = request.sizes()
        weight = sizes["responseHeadersSize"] + sizes["responseBodySize"]
        weights[request.url] = weights.get(request.url, 0) + weight
    return weights, page.evaluate("shifted")


@pytest.mark.parametrize("game", games.names())
def test_a_first_visit_is_light_and_local_and_nothing_shifts(server, visit, game):
    scene = server.scene("Ada", "Ben", game=game, pace="live", turn_seconds=600)
    for screen in (PHONE, DESK):
        weights, shifted = first_visit(visit, scene, screen)
        print(f"{game}: {sum(weights.values())} bytes from {len(weights)} addresses")
        assert {address.split("/")[2] for address in weights} == {f"127.0.0.1:{server.port}"}
        assert weights[scene.url] > 0
        assert sum(weights.values()) < BUDGET, weights
        assert shifted == []


def test_a_shift_would_be_noticed(visit):
    page = visit("about:blank")
    page.set_content("<p>Some words</p>")
    page.evaluate(_WATCH_SHIFTS)
    page.evaluate(_TWO_FRAMES)
    page.evaluate("document.body.style.paddingTop = '50px'")
    assert page.wait_for_function("shifted[0]").json_value().startswith("P: ")
