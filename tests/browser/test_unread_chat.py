from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import PHONE


def test_the_lobbys_mark_stays_until_the_chat_has_been_in_view(server, visit):
    scene = server.scene("Ada", "Reader", position=cast.SHORT_GAME, pace="turn")
    lobby = visit(server.url, scene.sessions["Reader"], PHONE)
    table = visit.at(scene, "Reader", PHONE)
    ada = visit.at(scene, "Ada")
    ada.get_by_label("Say something").fill("your move, Reader")
    ada.keyboard.press("Enter")

    mark = lobby.get_by_role("link", name="1 unread message in Whot")
    expect(table.locator("#side-toggle")).to_have_attribute("data-ui-news", "")
    expect(mark).to_be_visible()
    table.locator("#side-toggle").tap()
    expect(mark).to_be_hidden()
