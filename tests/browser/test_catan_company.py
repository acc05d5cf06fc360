"""Six at a table, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESK, SMALL_PHONE, expect_version, overflow, serious_faults

CALM = {"reduced_motion": "reduce"}
AXES = [("x", "width"), ("y", "height")]
SETTLEMENTS = [["6,6"], ["8,12"], ["5,15"], ["7,25", "13,15"], ["5,19"], ["9,19"]]


def tap(page, *names):
    for name in names:
        page.locator("#board").get_by_role("button", name=name, exact=True).tap()


def tap_island(page, x, y):
    """At a point of the drawing."""
    on_screen = f"land => new DOMPoint({x}, {y}).matrixTransform(land.getScreenCTM()).toJSON()"
    point = page.locator("#catan-land").evaluate(on_screen)
    page.touchscreen.tap(point["x"], point["y"])
    return point


def test_six_seats_finish_a_match_in_which_a_person_takes_a_paired_turn(server, visit):
    hands = [{}, {}, {}, {"brick": 1, "lumber": 1, "grain": 2, "ore": 3}, {}, {}]
    position = {"settlements": SETTLEMENTS, "hands": hands, "dice": [12, 2, 12, 2]}
    seats = ["casual"] * 3 + ["Ada"] + ["casual"] * 2
    scene = server.scene(*seats, game="catan", position=position, options={"points": 3})
    ada = visit.at(scene, "Ada", SMALL_PHONE, **CALM)

    expect(ada.locator("#prompt")).to_contain_text("Your paired turn")
    expect(ada.locator("#catan-seat-3")).to_contain_text("Paired turn")
    assert overflow(ada) == [0, 0]
    assert serious_faults(ada) == []
    ada.locator("#catan-build-road summary").tap()
    tap_island(ada, 26, 405)
    tap(ada, "Build road")
    expect(ada.locator("#catan-built-road-3 use")).to_have_count(1)
    tap(ada, "End turn")

    expect(ada.locator("#prompt")).to_contain_text("Your turn: roll")
    tap(ada, "Roll")
    ada.locator("#catan-build-city summary").tap()
    point = tap_island(ada, 312, 120)
    spot = ada.locator("#catan-city-at-13-15").bounding_box()
    middle = [spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2]
    assert middle == pytest.approx([point["x"], point["y"]], abs=1)
    tap(ada, "Build city")
    expect(ada.locator("#prompt")).to_contain_text("You won!")
    assert "build road 7,25 8,24" in server.moves(scene.id)


def test_some_are_offered_a_card_for_any_and_no_sheet_touches_the_island(server, visit):
    names = ["Ada", "Ben", "Cy", "Dee", "Eve", "Flo"]
    hands = [{"wool": 2}, {}, {"ore": 1}, {}, {}, {}]
    position = {"settlements": SETTLEMENTS, "hands": hands, "dice": [12]}
    scene = server.scene(*names, game="catan", position=position)
    server.move(scene, "Ada", "roll")
    ada, cy = (visit.at(scene, name, SMALL_PHONE, **CALM) for name in ("Ada", "Cy"))
    island = ada.locator("#catan-map").bounding_box()
    assert island["height"] > 370

    def expect_island_clear(page):
        assert page.locator("#catan-map").bounding_box() == island
        sheet = page.locator("#catan-panel").bounding_box()
        assert sheet["y"] >= island["y"] + island["height"] - 1

    ada.locator("#catan-trade summary").tap()
    tap(ada, "Give more wool", "Get more brick")
    expect(ada.get_by_role("checkbox", name="Get any card")).to_be_hidden()
    for name in ("More: choose players", "Get any card", "Cy", "Flo"):
        ada.get_by_role("checkbox", name=name).tap()
    expect_island_clear(ada)
    assert serious_faults(ada) == []
    tap(ada, "Offer to those chosen")

    expect(cy.locator("#prompt")).to_have_text("Ada offers you 1 wool for any card.")
    expect(cy.locator("#catan-accept")).to_have_count(0)
    expect_island_clear(cy)
    tap(cy, "Counter", "Give more ore")
    expect_island_clear(cy)
    tap(cy, "Send counter-offer")

    expect(ada.locator(".catan-answers li")).to_have_text([re.compile("Cy"), re.compile("Flo")])
    expect_version(ada, 3)
    expect_island_clear(ada)
    tap(ada, "Trade with Cy")
    expect_version(cy, 4)
    assert server.moves(scene.id)[1:] == [
        "offer 1 wool for any to 2 5",
        "counter 1 1 ore for 1 wool",
        "confirm 1 with 2",
    ]


def test_long_names_are_whole_and_the_island_is_clear_and_still_to_the_end(server, visit):
    names = [f"Wolfgang_Amadeus_Mo{letter}" for letter in "abcdef"]
    position = {"settlements": SETTLEMENTS, "hands": [{"grain": 2, "ore": 3}], "dice": [12]}
    position["cards"] = [["point"]]
    scene = server.scene(*names, game="catan", position=position, options={"points": 3})
    server.move(scene, names[0], "roll")
    page = visit.at(scene, names[0], SMALL_PHONE, **CALM)
    page.locator("#catan-trade summary").tap()
    cut = "all => all.filter((it) => it.scrollWidth > it.clientWidth + 1).length"
    for viewport in (SMALL_PHONE["viewport"], DESK["viewport"], {"width": 844, "height": 390}):
        page.set_viewport_size(viewport)
        island, sheet = (page.locator(it).bounding_box() for it in ("#catan-map", "#catan-panel"))
        assert any(sheet[at] >= island[at] + island[size] - 1 for at, size in AXES)
        assert page.locator(".catan-name").evaluate_all(cut) == 0

    server.move(scene, names[0], "build city 6,6")
    expect(page.locator("#ending")).to_be_visible()
    assert page.locator("#catan-map").bounding_box() == island


def test_the_command_line_is_a_tap_away_and_takes_no_row(server, visit):
    ada = visit.at(server.scene("Ada", "Ben", game="catan"), "Ada", SMALL_PHONE, **CALM)
    board = ada.locator("#board").bounding_box()
    assert board["y"] + board["height"] == pytest.approx(664, abs=1)
    line = ada.locator("#command-line")
    line.tap()
    assert line.bounding_box()["width"] > 200
    ada.keyboard.type("build settlement 6,6\n")
    expect_version(ada, 1)
    assert ada.locator("#board").bounding_box() == board
