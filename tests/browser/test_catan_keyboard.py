"""What a whole game between strong bots leaves out: answering an offer, and waiting in set-up."""

from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.keyboard import CatanKeyboard

CALM = {"reduced_motion": "reduce"}
TRADERS = {
    "settlements": [["6,6"], ["8,12"]],
    "hands": [{"wool": 3}, {"ore": 2}],
    "dice": [12],
}


def test_an_offer_is_countered_and_another_accepted_by_keyboard(server, visit):
    scene = server.scene("Ada", "Ben", game="catan", position=TRADERS)
    ben = CatanKeyboard(visit.at(scene, "Ben", SMALL_PHONE, **CALM))

    def ada_plays(*moves):
        for move in moves:
            version = server.table(scene.id).version
            server.post(
                f"/matches/{scene.id}/move/", scene.sessions["Ada"], move=move, version=version
            )
            ben.wait_for(version + 1)

    ada_plays("roll", "offer 1 wool for 1 ore")
    ben.use("#catan-counter")
    ben.reach("#catan-take-wool-count")
    expect(ben.page.locator("#catan-take-wool-count")).to_have_value("1 wool")
    ben.press("ArrowDown")
    island, panel = (ben.page.locator(it).bounding_box() for it in ("#catan-map", "#catan-panel"))
    assert island["y"] + island["height"] <= panel["y"]
    ben.use("#catan-propose")
    ben.wait_for(3)
    assert ben.has_focus

    ada_plays("confirm 1 with 1", "offer 1 wool for 1 ore")
    ben.use("#catan-accept")
    ben.wait_for(6)
    assert ben.has_focus
    ada_plays("confirm 2 with 1")
    expect(ben.page.locator("#catan-resources b")).to_have_text(["0", "0", "3", "0", "0"])


def test_after_placing_the_keyboard_waits_on_the_turns_button(server, visit):
    scene = server.scene("Ada", "Ben", game="catan", options={"board": "fixed"})
    ada = CatanKeyboard(visit.at(scene, "Ada", SMALL_PHONE, **CALM))
    for version, move in enumerate(("build settlement 6,6", "build road 6,6 7,7"), 1):
        ada.make(move)
        ada.wait_for(version)
    expect(ada.page.locator("#catan-advance")).to_be_focused()
