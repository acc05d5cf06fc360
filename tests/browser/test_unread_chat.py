import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import PHONE
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("unread")) as running:
        yield running


def test_the_lobbys_mark_stays_until_the_chat_has_been_in_view(server, visit):
    scene = server.scene("Ada", "Ben", position=cast.SHORT_GAME, pace="turn")
    lobby = visit(server.url, scene.sessions["Ben"], PHONE)
    table = visit.at(scene, "Ben", PHONE)
    ada = visit.at(scene, "Ada")
    ada.get_by_label("Say something").fill("your move, Ben")
    ada.keyboard.press("Enter")

    mark = lobby.get_by_role("link", name="1 unread message in Whot")
    expect(table.locator("#side-toggle")).to_have_attribute("data-ui-news", "")
    expect(mark).to_be_visible()
    table.locator("#side-toggle").tap()
    expect(mark).to_be_hidden()
