from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, expect_version, serious_faults, type_move
from tests.cast import MARKET

DEAL = {
    "hands": [["circle 3", "circle 4", "star 3"], ["star 5", "star 7"]],
    "top": "circle 7",
    "draw": MARKET,
}


def test_a_card_is_taken_back_by_consent_until_one_has_been_drawn(server, visit):
    scene = server.scene("Ada", "Ben", position=DEAL, rated=False)
    ada, ben = visit.at(scene, "Ada", SMALL_PHONE), visit.at(scene, "Ben")
    undo, line = ada.get_by_role("button", name="Undo your last move"), ada.locator("#command")
    place = line.bounding_box()
    expect(undo).to_have_count(0)

    ada.get_by_role("button", name="Circle 3").tap()
    expect(undo).to_be_visible()
    assert line.bounding_box() == place
    assert serious_faults(ada) == []
    undo.tap()
    ben.get_by_role("button", name="Agree").click()
    expect(ada.get_by_role("button", name="Circle 3")).to_be_visible()
    expect(ben.locator("#log [data-undone]")).to_contain_text("circle 3")
    expect(ben.locator("#log li").last).to_have_text("Ada undid a move.")

    type_move(ada, "circle 3")
    expect_version(ben, 3)
    type_move(ben, "market")
    expect_version(ada, 4)
    expect(undo).to_have_count(0)
    type_move(ada, "undo")
    expect(ada.locator("#toasts")).to_contain_text("A card has been drawn since.")
