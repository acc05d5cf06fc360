from playwright.sync_api import expect

from games.whot.cards import DECK
from tests.browser import shedding
from tests.browser.chromium import SMALL_PHONE, expect_version, serious_faults
from tests.cast import MARKET


def position(*hands):
    return {"hands": hands, "top": "circle 7", "draw": MARKET}


def test_two_people_meet_in_the_lobby_and_play_a_whole_game(server, visit):
    pages = shedding.meet_in_the_lobby(visit, server, "whot", "Amaka", "Bayo")
    table, seated = shedding.play_to_the_end(server, "whot", pages, seed=14)
    totals = seated[0].locator(".standings td:last-child")
    expect(totals).to_have_text([str(total) for total in sorted(table.view(0)["totals"])])


def test_the_shape_picker_stays_open_and_keeps_the_focus_through_an_update(server, visit):
    hands = position(["whot", "star 3"], ["star 4"], ["star 1"])
    scene = server.scene("Ada", "Ben", "Cy", position=hands)
    ada, cy = visit.at(scene, "Ada", SMALL_PHONE), visit.at(scene, "Cy")
    ada.get_by_role("button", name="Whot", exact=True).tap()
    star = ada.get_by_role("dialog", name="Ask for a shape").get_by_role("button", name="Star")
    star.focus()
    assert serious_faults(ada) == []

    cy.get_by_role("button", name="Table menu").click()
    cy.get_by_role("button", name="Resign").first.click()
    cy.get_by_role("button", name="Resign").last.click()
    expect(ada.locator("#place-2")).to_contain_text("Left")
    expect(star).to_be_focused()
    star.tap()
    expect(cy.locator("#pile .sign")).to_have_text(["Star", "asked for"])


def test_a_tap_on_a_card_that_is_not_lit_says_why(server, visit):
    scene = server.scene("Ada", "Ben", position=position(["star 3", "circle 4"], ["star 4"]))
    ada = visit.at(scene, "Ada", SMALL_PHONE)
    ada.get_by_role("button", name="Star 3").tap(force=True)
    expect(ada.locator("#toasts")).to_contain_text("The star 3 does not match the circle 7.")
    assert server.moves(scene.id) == []


def test_the_last_card_is_called_with_scripts_or_without(server, visit):
    hands = position(["whot", "star 3"], ["star 4", "star 1"])
    scene = server.scene("Ada", "Ben", position=hands, options={"last_card": True})
    ada, ben = visit.at(scene, "Ada", java_script_enabled=False), visit.at(scene, "Ben")
    ada.get_by_label("Last card!").check()
    ada.get_by_role("button", name="Whot", exact=True).click()
    ada.get_by_role("dialog").get_by_role("button", name="Star").click()
    expect(ben.locator(".spoken-call")).to_have_text("Ada Last card!")
    ben.get_by_label("Last card!").check()
    ben.get_by_role("button", name="Star 4").click()
    expect_version(ben, 2)
    assert server.moves(scene.id) == ["play whot star last", "play star 4 last"]


def test_eight_long_names_and_a_long_hand_fit_every_screen(server, visit):
    names = shedding.LONG_NAMES[:8]
    hands = position(list(map(str, DECK[::2])), *[["star 1"]] * 7)
    scene = server.scene(*names, position={**hands, "top": "whot", "request": "triangle"})
    shedding.expect_to_fit_every_screen(visit.at(scene, names[0], reduced_motion="reduce"))


def test_a_hint_leaves_the_opponent_in_sight(server, visit):
    scene = server.scene("Ada", "casual", position=position(["circle 3", "star 3"], ["star 4"]))
    ada = visit.at(scene, "Ada", SMALL_PHONE, reduced_motion="reduce")
    ada.get_by_role("link", name="Hint").tap()
    expect(ada.get_by_role("button", name="Play it")).to_be_visible()
    for screen in shedding.SCREENS:
        ada.set_viewport_size(screen)
        hint, place = (ada.locator(it).bounding_box() for it in ("#hint", "#place-1"))
        assert hint["y"] + hint["height"] <= place["y"], screen
