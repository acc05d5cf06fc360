"""What the players settle among themselves, on a phone."""

from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import PHONE, expect_version, overflow, serious_faults


def open_options(page):
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("button", name="Pause, time and leaving").click()


def test_a_request_lies_above_the_board_and_a_pause_ends_when_both_are_back(server, visit):
    scene = server.scene("Ada", "Ben", position=cast.SHORT_GAME, pace="live", turn_seconds=600)
    ada, ben = visit.at(scene, "Ada", PHONE), visit.at(scene, "Ben", PHONE)
    open_options(ada)
    ada.get_by_role("button", name="5 minutes", exact=True).click()

    request = ben.get_by_role("form", name="Open request")
    expect(request).to_contain_text("Pause for 5 minutes?")
    box = request.bounding_box()
    assert box["y"] + box["height"] <= ben.locator("#board").bounding_box()["y"] + 1
    assert overflow(ben) == [0, 0]
    assert not serious_faults(ben)
    request.get_by_role("button", name="Agree").click()

    ada.get_by_role("button", name="Go on now").click()
    expect(request).to_contain_text("End the pause now?")
    request.get_by_role("button", name="Agree").click()
    expect(ada.locator("#stage")).to_have_attribute("data-status", "playing")


def test_a_guest_takes_over_and_the_open_pages_swap_what_they_show(server, visit):
    scene = server.scene("Ada", "Ben", position=cast.SHORT_GAME, rated=False)
    ada, ben = visit.at(scene, "Ada", PHONE), visit.at(scene, "Ben")
    open_options(ada)
    ada.get_by_role("link", name="Hand over my seat").click()
    ada.get_by_role("button", name="Show a link").click()
    guest = visit(ada.locator("#seat-link").input_value())
    ada.get_by_role("link", name="Back to the table").click()
    guest.get_by_role("button", name="Take the seat").click()
    expect(guest.locator("#watching")).to_be_visible()

    ben.get_by_role("button", name="Agree").click()

    expect(ada.locator("#watching")).to_be_visible()
    expect(ada.locator('[value="play circle 4"]')).to_have_count(0)
    expect(guest.locator('#board [value="play circle 4"]')).to_be_visible()
    expect_version(guest, 0)
