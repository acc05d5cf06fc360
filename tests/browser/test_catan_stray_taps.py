from playwright.sync_api import expect

from tests.browser.chromium import expect_version
from tests.browser.thumb import Thumb

PAY_WOOL = "label:has(#catan-pay-wool)"


def after_roll(server, visit, name, hands, **position):
    position = {"hands": hands, "dice": [12], **position}
    scene = server.scene("Ada", "Ben", game="catan", position=position)
    server.move(scene, "Ada", "roll")
    thumb = Thumb(visit, scene.url, scene.sessions[name])
    return scene, thumb.page, thumb


def test_sheets_and_the_bank_take_no_tap_that_was_not_meant(server, visit):
    hands, cards = [{"wool": 12}, {}], [["monopoly"], []]
    scene, page, thumb = after_roll(server, visit, "Ada", hands, cards=cards)
    end_turn, sheet = thumb.find("#catan-advance"), page.locator("#catan-development-sheet")
    thumb.tap("#catan-almanac-button")
    thumb.find("#catan-almanac")
    thumb.tap_at(end_turn)
    page.keyboard.press("Escape")

    thumb.tap_twice("#catan-developments", then="#catan-development-sheet")
    expect(sheet).to_be_visible()
    thumb.tap("#catan-development-sheet .catan-close")

    thumb.tap("#catan-trade summary", "label:has(#catan-with-bank)", PAY_WOOL)
    thumb.tap_twice("#catan-receive-ore", then='#stage[data-version="2"]', gap=500)
    thumb.tap("#catan-receive-ore")
    expect(page.locator("#toasts")).to_contain_text("First choose what you give.")
    thumb.tap(PAY_WOOL, "#catan-receive-grain")
    expect_version(page, 3)
    assert server.moves(scene.id) == ["roll", "bank wool for ore", "bank wool for grain"]


def test_an_offer_is_answered_only_on_the_terms_that_were_seen(server, visit):
    scene, page, thumb = after_roll(server, visit, "Ben", [{"wool": 3}, {"ore": 3}])
    first, second = "offer 1 wool for 1 ore", "offer 1 wool for 3 ore"
    server.move(scene, "Ada", first)
    thumb.tap_twice("#catan-counter", then="#catan-propose")
    thumb.tap("#catan-propose")
    expect(page.locator("#toasts")).to_contain_text("the offer's own terms")
    thumb.tap("#catan-counter")

    accept = thumb.find("#catan-accept")
    thumb.put_down(accept)
    server.move(scene, "Ada", "withdraw")
    server.move(scene, "Ada", second)
    expect_version(page, 4)
    thumb.lift(after=900)
    path, session = f"/matches/{scene.id}/move/", scene.sessions["Ben"]
    for seen in (2, 4):
        assert server.post(path, session, move="accept 1", version=seen).is_client_error

    server.move(scene, "Ada", "withdraw")
    expect_version(page, 5)
    thumb.put_down(accept)
    server.move(scene, "Ada", first)
    expect_version(page, 6)
    thumb.lift(after=900)

    thumb.tap_twice("#catan-accept", then="#catan-retract", gap=500)
    thumb.tap("#catan-retract", "#catan-decline")
    expect_version(page, 9)
    offers = ["roll", first, "withdraw", second, "withdraw", first]
    assert server.moves(scene.id) == [*offers, "accept 3", "retract 3", "decline 3"]
