import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, expect_version, overflow, serious_faults, type_move
from tests.browser.keyboard import CatanKeyboard
from tests.browser.shedding import click_move

CALM = {"reduced_motion": "reduce"}
# A lesson has no socket, so Chromium logs each wrong move that it refuses.
WRONG_MOVE = "status of 422 .*/lesson/.*/move/"


def expect_coach(page, words):
    expect(page.locator("#coach")).to_contain_text(words)


def press(page, name):
    page.locator("#board").get_by_role("button", name=name).click()


def test_a_visitor_learns_goes_wrong_goes_back_and_plays_a_bot(server, visit):
    visit.excuse(WRONG_MOVE)
    page = visit(server.url, screen=SMALL_PHONE, **CALM)
    page.get_by_role("link", name="Learn nou").click()
    board = page.locator("#board").bounding_box()
    page.get_by_role("button", name="9 of clubs").click(force=True)
    expect(page.locator("#toasts")).to_contain_text("heart")
    press(page, "3 of hearts")
    expect_coach(page, "Play your 9 of clubs.")
    type_move(page, "9c")
    expect_coach(page, "Take a card.")
    assert page.locator("#board").bounding_box() == board
    assert serious_faults(page) == []
    page.reload()
    expect_coach(page, "Take a card.")
    page.get_by_role("link", name="Back").click()
    expect_coach(page, "Play your 9 of clubs.")

    page.get_by_role("button", name="Chapters").click()
    page.get_by_role("link", name="Going out").click()
    press(page, "4 of spades")
    expect(page.locator("#toasts")).to_have_text(
        "Not this time. Find the card that keeps the turn."
    )
    for version, move in enumerate(("play Kd", "play Ks", "play 4s"), 1):
        click_move(page, move)
        expect_version(page, version)
    expect(page.get_by_role("button", name="Play a bot")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url("**/matches/*/")


def test_a_chapter_is_played_with_no_script(server, visit):
    page = visit(f"{server.url}/games/whot/lesson/4/", java_script_enabled=False, **CALM)
    press(page, "Whot")
    press(page, "Circle")
    expect(page.locator("#toasts")).to_contain_text("Not this time.")
    press(page, "Whot")
    page.locator(".picker").get_by_role("button", name="Star").click()
    press(page, "Star 7")
    expect(page.locator(".ending-body > h2")).to_have_text("You can play Whot")


def test_the_trade_panel_and_the_island_work_in_a_lesson(server, visit):
    page = visit(f"{server.url}/games/catan/lesson/3/", screen=SMALL_PHONE, **CALM)
    page.locator("#catan-trade").tap()
    page.get_by_label("Bank and harbours").tap()
    page.get_by_label("4 wool").tap()
    page.locator("#catan-receive-ore").tap()
    expect_coach(page, "offer 1 wool for 1 ore")
    page.get_by_role("radio", name="Players").tap()
    for name in ("Give more wool", "Get more ore", "Offer to all"):
        press(page, name)
    expect_coach(page, "Sam accepts")
    press(page, "Trade with Sam")
    page.locator("#catan-build-city").tap()
    press(page, "(7,15)")
    press(page, "Build city")
    expect_coach(page, "That makes 4 points.")
    assert serious_faults(page) == []
    page.get_by_role("link", name="Next chapter").tap()
    expect_coach(page, "You hold 8 cards.")


def test_a_chapter_is_played_by_keyboard(server, visit):
    keyboard = CatanKeyboard(visit(f"{server.url}/games/catan/lesson/3-0/", **CALM))
    for move, version in (("offer 1 wool for 1 ore", 5), ("confirm 1 with 2", 6)):
        keyboard.make(move)
        keyboard.wait_for(version)
        assert keyboard.has_focus
    keyboard.make("build city 7,15")
    expect(keyboard.page.get_by_role("link", name="Next chapter")).to_be_focused()


def test_cards_are_dragged_and_the_coin_is_held_in_a_lesson(server, visit):
    page = visit(f"{server.url}/games/gwent/lesson/1-0-0/", color_scheme="dark", **CALM)
    page.locator("#hand-armourer-0").click()
    expect(page.locator(".gw-reader")).to_contain_text("Play him between two of your units.")
    page.keyboard.press("Escape")
    page.locator("#hand-pikeman-0").hover()
    page.mouse.down()
    page.locator("#coach").hover()
    page.locator('[data-ui-choice="melee 3"]').hover()
    page.mouse.up()
    expect_coach(page, "Hold the coin to pass.")
    assert serious_faults(page) == []
    page.locator("#gw-coin").hover()
    page.mouse.down()
    expect_coach(page, "Two crowns win the match.")


@pytest.mark.parametrize("address", ["whot/lesson/4-0-0", "gwent/lesson/3-0", "catan/lesson/5"])
def test_a_lesson_fits_a_small_phone(server, visit, address):
    page = visit(f"{server.url}/games/{address}/", screen=SMALL_PHONE, **CALM)
    assert overflow(page) == [0, 0]
    expect(page.locator("#command-bar")).to_be_in_viewport(ratio=1)
    assert serious_faults(page) == []
