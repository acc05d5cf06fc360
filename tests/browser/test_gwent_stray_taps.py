from playwright.sync_api import expect

from games.gwent.catalogue import card_set
from tests.browser.chromium import expect_version
from tests.browser.thumb import Thumb
from tests.lobby.boards.gwent_cards import BOLT, MAP, STRIKER

LOSE_ANSWERS = "() => { const get = fetch; fetch = (...it) => get(...it) && new Promise(Object) }"


def test_a_tap_on_a_unit_reads_it_whatever_card_is_lifted(server, visit):
    rows = [{"melee": ["plain2"]}, {"melee": ["plain15", STRIKER.id]}]
    position = {"hands": [["plain5", MAP.id, BOLT.id], ["plain1"]], "rows": rows}
    scene = server.scene("Ada", "Ben", game="gwent", position=position)
    thumb = Thumb(visit, scene.url, scene.sessions["Ada"])
    page, guide = thumb.page, thumb.page.locator(".gw-guide")

    thumb.tap("#hand-plain5-0")
    unit = thumb.middle("#unit-1")
    thumb.tap_at(unit)
    thumb.tap_at(unit, after=600)
    expect(page.locator(".gw-reader")).to_contain_text("Plain 2")
    thumb.tap(".gw-reader > .button", f"#hand-{MAP.id}-0")
    thumb.tap_at(thumb.middle("#unit-3"))
    expect(guide).to_contain_text(f"{STRIKER.name}, hero")
    expect(guide).to_contain_text("Deploy")
    thumb.tap(f"#hand-{BOLT.id}-0")
    thumb.tap_at(thumb.middle("#unit-2"))
    thumb.tap_at(thumb.middle("#unit-2"))
    expect(page.locator(".gw-reader")).to_contain_text("Plain 15")
    thumb.tap(".gw-reader > .button", "#gw-confirm")
    expect_version(page, 1)
    assert server.moves(scene.id) == [f"play {BOLT.id} target enemy melee 1"]


def test_the_mulligan_swaps_only_the_tile_that_was_chosen_and_confirmed(server, visit):
    hand = ["plain5", "plain6", "plain5", "plain7", "plain8", "plain9", "plain10"]
    position = {"hands": [hand, ["plain1"]], "decks": [["plain2"] * 3 + ["plain15"] * 3, []]}
    scene = server.scene("Ada", "Ben", game="gwent", position=position)
    for name in ("Ada", "Ben"):
        server.move(scene, name, "pass")
    thumb = Thumb(visit, scene.url, scene.sessions["Ada"])
    page = thumb.page

    thumb.tap_twice(".gw-outcome .button", then="#gw-mulligan")
    corner = thumb.find("#gw-mulligan-1")
    thumb.tap("#gw-pick-2 .gw-magnify")
    thumb.find(".gw-reader")
    thumb.tap_at([6, corner[1]])
    expect(page.locator(".gw-reader, [data-ui-picked]")).to_have_count(0)

    thumb.tap("#gw-mulligan-3")
    thumb.tap_twice("#gw-pick-confirm", then='#stage[data-version="3"]', gap=500)
    expect(page.locator("#gw-mulligan-3")).to_contain_text("Plain 15")
    expect(page.locator("#gw-mulligan-1")).to_contain_text("Plain 5")
    thumb.tap("#gw-keep")
    expect_version(page, 4)
    assert server.moves(scene.id) == ["pass", "pass", "mulligan plain5 copy 2", "keep"]


def test_the_builder_loses_neither_a_card_to_a_second_tap_nor_taps_to_leaving(server, visit):
    thumb = Thumb(visit, f"{server.url}/games/gwent/decks/", server.session("Tinker"))
    page, size = thumb.page, card_set().starters["legion"].size
    count = page.locator("#deck-sheet .gauges b").first
    page.get_by_role("button", name="Use this starter (Brass Legion)").press("Enter")
    thumb.tap(".deck-bar .button")
    card = page.locator('#deck-lines [data-copies="1"]').first.get_attribute("data-card")
    minus = thumb.find(f"#take-out-{card}")
    thumb.tap_at(minus)
    assert thumb.find(f"#line-{card}[data-copies='0'] [name=remove]") == minus
    thumb.tap_at(minus)
    thumb.tap(f"#put-back-{card}")
    expect(page.locator(f"#line-{card}")).to_have_attribute("data-copies", "1")
    expect(count).to_have_text(str(size))

    # No answer comes to the first of these, so the other two are still queued.
    page.evaluate(LOSE_ANSWERS)
    thumb.tap(*(f"#deck-lines li:nth-child({number}) [name=remove]" for number in (1, 2, 3)))
    builder = page.url
    page.go_back()
    page.wait_for_timeout(500)
    page.goto(builder)
    expect(count).to_have_text(str(size - 3))
