from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.cast import SHORT_GAME


def test_each_hears_the_table_in_their_language_and_sees_every_place(server, visit):
    scene = server.scene("Gerda", "Elin", position=SHORT_GAME)
    gerda = visit.at(scene, "Gerda", SMALL_PHONE, locale="de-DE", reduced_motion="reduce")
    elin = visit.at(scene, "Elin", locale="en-GB")
    expect(gerda).to_have_title("Du bist am Zug · Whot · Tabletop")

    server.move(scene, "Gerda", "circle 3")
    expect(gerda.locator("#announcer")).to_contain_text("Warten auf Elin.")
    expect(gerda).to_have_title("Whot · Tabletop")
    expect(elin.locator("#announcer")).to_contain_text("Gerda played")

    server.move(scene, "Elin", "forfeit")
    elin.get_by_role("button", name="Rematch").click()
    expect(gerda.get_by_role("button", name="Nein, danke")).to_be_in_viewport(ratio=1)
    expect(gerda.locator(".standings tr").last).to_be_in_viewport(ratio=0.99)
