import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import (
    DESK,
    PHONE,
    SMALL_PHONE,
    expect_version,
    overflow,
    serious_faults,
)

SETTLED = {"settlements": [["6,6"], ["8,12"]], "roads": [["6,6 7,7"], ["8,12 9,13"]]}
CALM = {"reduced_motion": "reduce"}


def press(page, name):
    page.locator("#board").get_by_role("button", name=name, exact=True).click()


def choose(page, tool):
    page.locator("summary", has_text=tool).click()


def place(page, kind, at, confirmation):
    page.get_by_role("button", name=re.compile(rf"{kind} on the .*\({at}\)")).click()
    page.get_by_role("button", name=confirmation).click()


def click_island(page, x, y):
    """At a point of the drawing, where there is no button."""
    on_screen = f"land => new DOMPoint({x}, {y}).matrixTransform(land.getScreenCTM()).toJSON()"
    point = page.locator("#catan-land").evaluate(on_screen)
    page.mouse.click(point["x"], point["y"])


def expect_hand(page, *counts):
    expect(page.locator("#catan-resources b")).to_have_text([str(count) for count in counts])


def expect_prompt(page, text):
    expect(page.locator("#prompt")).to_contain_text(text)


def test_two_people_set_up_by_tapping_and_by_keyboard(server, visit):
    scene = server.scene("Ada", "Ben", game="catan", options={"board": "fixed"})
    ada, ben = visit.at(scene, "Ada", PHONE), visit.at(scene, "Ben")
    place(ada, "Settlement", "6,6", "Place settlement")
    place(ada, "Road", "6,6 7,7", "Place road")

    expect_prompt(ben, "Place your first settlement")
    click_island(ben, 0, -120)
    expect(ben.locator("#toasts")).to_contain_text("cannot stand next to another settlement")
    ben.get_by_role("button", name="(8,12)").focus()
    for key in ("ArrowUp", "Enter", "Enter"):
        ben.keyboard.press(key)
    expect(ben.get_by_role("button", name="Road on the").first).to_be_focused()
    for key in ("Enter", "Enter"):
        ben.keyboard.press(key)
    place(ben, "Settlement", "6,16", "Place settlement")
    place(ben, "Road", "5,15 6,16", "Place road")

    corner = ada.get_by_role("button", name="(10,12)")
    corner.tap()
    corner.tap()
    place(ada, "Road", "10,10 10,12", "Place road")
    expect_prompt(ada, "roll the dice")
    expect_hand(ada, 0, 1, 1, 0, 1)
    assert server.moves(scene.id)[2] == "build settlement 8,10"


def test_two_people_discard_at_once_rob_trade_and_win(server, visit):
    position = {**SETTLED, "hands": [{"grain": 2, "wool": 6}, {"ore": 9}], "dice": [7]}
    position["settlements"] = [["6,6", "4,12"], ["8,12"]]
    scene = server.scene("Ada", "Ben", game="catan", position=position, options={"points": 3})
    ada, ben = visit.at(scene, "Ada", SMALL_PHONE, **CALM), visit.at(scene, "Ben", **CALM)
    press(ada, "Roll")

    for _ in range(4):
        press(ada, "Discard more wool")
        press(ben, "Discard more ore")
    assert serious_faults(ada) == []
    press(ben, "Discard 4 of 4")
    expect_version(ada, 5)
    press(ada, "Discard 4 of 4")
    place(ada, "Robber", "8,14", "Rob Ben")
    expect_hand(ada, 0, 0, 2, 2, 1)

    choose(ada, "Trade")
    for name in ("Give more wool", "Get more ore", "Get more ore", "Offer to all"):
        press(ada, name)
    press(ben, "Counter")
    press(ben, "Get more wool")
    assert serious_faults(ben) == []

    press(ada, "Withdraw")
    press(ada, "Offer to all")
    expect(ben.locator("#catan-offer-2")).to_be_visible()
    press(ben, "Send counter-offer")
    expect(ada.locator("#catan-answer-1")).to_contain_text(re.compile(r"2\s+wool\s+for 2\s+ore"))
    press(ada, "Trade with Ben")
    expect_hand(ada, 0, 0, 0, 2, 3)
    expect_hand(ben, 0, 0, 2, 0, 2)
    expect(ada.locator("#catan-panel")).to_be_hidden()

    ada.locator("#catan-no-road").click(force=True)
    expect(ada.locator("#toasts")).to_contain_text("A road needs 1 brick and 1 lumber")
    choose(ada, "City")
    place(ada, "City", "6,6", "Build city")
    expect_prompt(ada, "You won!")
    expect_prompt(ben, "Ada won.")


def test_four_long_names_and_a_full_hand_fit_every_screen(server, visit):
    names = [letter * 20 for letter in "WMXZ"]
    position = {
        "hands": [dict.fromkeys(("brick", "lumber", "wool", "grain", "ore"), 12), {}, {}, {}],
        "cards": [["knight", "point", "roads", "plenty", "monopoly"], [], [], []],
    }
    scene = server.scene(*names, game="catan", position=position)
    page = visit.at(scene, names[0], SMALL_PHONE, color_scheme="dark")
    for screen in (SMALL_PHONE, PHONE, DESK):
        page.set_viewport_size(screen["viewport"])
        assert overflow(page) == [0, 0]
        parts = ".catan-player, #catan-map, #catan-holding .catan-card, .catan-action"
        for part in page.locator(parts).filter(visible=True).all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.locator("#catan-map").bounding_box()["width"] > 340
        sizes = [action.bounding_box() for action in page.locator(".catan-action:visible").all()]
        assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    assert serious_faults(page) == []


def test_the_zoom_survives_an_update(server, visit):
    scene = server.scene("Ada", "Ben", game="catan", position={**SETTLED, "dice": [6]})
    ada, watcher = visit.at(scene, "Ada"), visit(scene.url)
    island = watcher.locator("#catan-map")
    whole = island.bounding_box()
    press(watcher, "Zoom in")
    near = island.evaluate("map => getComputedStyle(map).width")
    watcher.mouse.move(560, 400)
    watcher.mouse.wheel(0, -100)
    expect(island).not_to_have_css("width", near)
    centred = island.bounding_box()
    watcher.mouse.down()
    watcher.mouse.move(600, 430, steps=3)
    watcher.mouse.up()
    dragged = island.bounding_box()
    assert dragged["width"] > whole["width"]
    assert dragged["x"] == pytest.approx(centred["x"] + 40, abs=1)

    press(ada, "Roll")
    expect_version(watcher, 1)
    assert island.bounding_box() == dragged


def test_two_fingers_zoom_the_island_and_choose_nothing(server, visit):
    ada = visit.at(server.scene("Ada", "Ben", game="catan"), "Ada", PHONE)
    expect(ada.locator("#catan-map")).to_have_css("width", "390px")
    screen = ada.context.new_cdp_session(ada)
    for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 195 + side * spread, "y": 430} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(ada.locator("#catan-map")).to_have_css("width", re.compile(r"^7[78]\d"))
    expect(ada.locator(":popover-open")).to_have_count(0)


def test_every_kind_of_form_works_without_javascript(server, visit):
    hands = [{"brick": 1, "lumber": 1, "wool": 10}, {"ore": 1}]
    position = {**SETTLED, "hands": hands, "cards": [["plenty"], []], "dice": [7]}
    scene = server.scene("Ada", "Ben", game="catan", position=position)
    ada = visit.at(scene, "Ada", PHONE, java_script_enabled=False, **CALM)
    press(ada, "Roll")
    ada.get_by_role("combobox", name="Discard wool").select_option("6")
    press(ada, "Discard")
    place(ada, "Robber", "8,14", "Rob Ben")
    choose(ada, "Road")
    place(ada, "Road", "7,7 7,9", "Build road")
    choose(ada, "Trade")
    ada.get_by_label("Bank and harbours").check()
    ada.get_by_label("4 wool").check()
    ada.keyboard.press("Enter")
    ada.get_by_role("button", name="1 grain").last.click()
    ada.get_by_role("button", name="Your development cards").click()
    ada.get_by_role("combobox", name="Take ore").select_option("1")
    ada.get_by_role("combobox", name="Take brick").select_option("1")
    press(ada, "Play year of plenty")
    choose(ada, "Trade")
    ada.get_by_role("combobox", name="Give ore").select_option("2")
    ada.get_by_role("combobox", name="Get wool").select_option("1")
    press(ada, "Offer to all")
    expect_prompt(ada, "Wait for answers")
    assert server.moves(scene.id)[7:] == [
        "robber 8,14 steal 1",
        "build road 7,7 7,9",
        "bank wool for grain",
        "play plenty brick ore",
        "offer 2 ore for 1 wool",
    ]


def test_building_starts_from_the_keyboard_or_from_a_tap_right_on_a_place(server, visit):
    hands = [{"brick": 2, "lumber": 2, "grain": 2, "ore": 3}, {}]
    position = {**SETTLED, "hands": hands, "dice": [12]}
    scene = server.scene("Ada", "Ben", game="catan", position=position)
    ada = visit.at(scene, "Ada")
    ada.get_by_role("button", name="Roll", exact=True).press("Enter")
    road = ada.locator("summary", has_text="Road")
    road.press("Enter")
    expect(ada.get_by_role("button", name="Road on the").first).to_be_focused()
    ada.keyboard.press("Escape")
    expect(road).to_be_focused()

    click_island(ada, -52, -150)
    press(ada, "Build city")
    expect_version(ada, 2)
    assert server.moves(scene.id) == ["roll", "build city 6,6"]
