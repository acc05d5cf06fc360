"""On a home network, where browsers withhold much, every control works or is not shown."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.server import Server

HOST = "club.test:8000"
SITE = f"http://{HOST}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), TABLETOP_URL=SITE) as running:
        yield running


@pytest.fixture(scope="module")
def browser(chromium_path, server):
    if chromium_path is None:
        pytest.skip("Chromium is not on the PATH.")
    to_our_server = f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}"
    with sync_playwright() as playwright:
        flags = chromium.NO_PIXELS, to_our_server, "--no-proxy-server"
        launched = chromium.launch(playwright, *flags, path=chromium_path)
        yield launched
        launched.close()


def test_a_member_plays_copies_a_link_and_is_offered_no_push(server, visit):
    visit.excuse("Cross-Origin-Opener-Policy header has been ignored")
    page = visit(SITE, reduced_motion="reduce")
    assert not page.evaluate("isSecureContext || navigator.clipboard || navigator.serviceWorker")
    chromium.sign_up(page, "Ada")

    page.goto(f"{SITE}/games/whot/")
    page.locator("button[name=against][value=bots]").click()
    expect(page.locator("#seats [data-ui-online]").first).to_be_attached()

    scene = server.scene("Ada", "Ben")
    page.goto(link := f"{SITE}/matches/{scene.id}/")
    page.locator("#stock").click()
    chromium.expect_version(page, 1)
    page.get_by_role("button", name="Table menu").click()
    page.get_by_text("More for this match").click()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator("#toasts")).to_contain_text("Copied.")
    page.locator("#command-line").press("ControlOrMeta+v")
    expect(page.locator("#command-line")).to_have_value(link)

    page.goto(f"{SITE}/matches/{scene.id}/screen/")  # It asks for a wake lock.
    chromium.expect_version(page, 1)

    page.goto(f"{SITE}/notices/settings/")
    expect(page.locator("#push")).to_contain_text("Push is unavailable here")
    expect(page.locator("#push").get_by_role("button")).to_have_count(0)
