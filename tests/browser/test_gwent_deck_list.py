from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE


def test_a_tap_or_a_key_on_ones_own_deck_lists_it_and_makes_no_move(server, visit):
    position = {"hands": [["plain5"], ["plain4"]], "decks": [["plain9", "plain2"], ["plain7"]]}
    scene = server.scene("Ada", "Ben", game="gwent", position=position)
    page = visit.at(scene, "Ada", SMALL_PHONE)
    deck = page.get_by_role("button", name="Your deck, 2 cards")
    sheet = page.get_by_role("dialog", name="Left in your deck")

    deck.tap()
    expect(sheet.locator(".gw-name")).to_have_text(["Plain 2", "Plain 9"])
    page.keyboard.press("Escape")
    expect(sheet).to_be_hidden()
    deck.press("Enter")
    for key in ("Tab", "Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Plain 9")).to_be_visible()
    expect(sheet).to_be_visible()
    assert server.moves(scene.id) == []
