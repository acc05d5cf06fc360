import re

from playwright.sync_api import expect

from games.gwent.catalogue import card_set
from tests.browser.chromium import SMALL_PHONE, overflow, serious_faults


def test_a_visitor_searches_the_gallery_and_reads_a_card(server, visit):
    page = visit(f"{server.url}/games/gwent/cards/", color_scheme="dark")
    page.get_by_role("searchbox").fill("pikeman")
    expect(page.locator(".card-grid > li")).to_have_count(1)
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert serious_faults(page) == []
    page.get_by_role("link", name="Pikeman").click()
    expect(page.get_by_role("dialog")).to_contain_text("Pikeman")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Pikeman")).to_be_focused()


def test_a_player_changes_a_starter_on_a_phone_and_sits_down_with_it(server, visit):
    page = visit(f"{server.url}/games/gwent/decks/", server.session("Deckwright"), SMALL_PHONE)
    assert serious_faults(page) == []
    page.get_by_role("button", name="Use this starter (Brass Legion)").tap()

    page.get_by_role("button", name="Deck", exact=True).tap()
    line = page.locator("#deck-lines li", has_text="×2").first
    name = line.get_by_role("link").inner_text()
    line.get_by_role("link").tap()
    page.get_by_role("dialog").get_by_role("button", name="Close").tap()
    page.get_by_role("button", name=f"Take out {name}").dblclick()
    size = card_set().starters["legion"].size
    expect(page.locator("#deck-sheet .gauges b").first).to_have_text(str(size - 2))
    expect(page.get_by_role("button", name=f"Take out {name}")).to_be_disabled()
    page.get_by_role("button", name="Back to the cards").tap()

    page.get_by_role("searchbox").fill(name)
    expect(page.locator("#found-count")).to_contain_text(re.compile(r"^\d of"))
    assert serious_faults(page) == []
    assert overflow(page)[0] == 0
    page.get_by_role("button", name=f"Add {name}").dblclick()
    expect(page.locator(".copies", has=page.get_by_label(f"Add {name}"))).to_contain_text("2 of 2")
    expect(page.locator("#deck-bar")).to_contain_text("Ready to play")

    page.get_by_role("link", name="Play", exact=True).tap()
    page.get_by_label("Deck", exact=True).select_option(label="My Brass Legion")
    page.locator("button[name=against][value=bots]").tap()
    page.wait_for_url("**/matches/*/")
    sql = "SELECT setup FROM matches_seat WHERE match_id = ? AND player_id IS NOT NULL"
    [(setup,)] = server.query(sql, page.url.split("/")[-2])
    assert f"2 {name}" in setup


def test_playing_a_bot_waits_for_the_edits_that_are_still_queued(server, visit):
    page = visit(f"{server.url}/games/gwent/decks/", server.session("Hasty"))
    page.get_by_role("button", name="Use this starter (Brass Legion)").click()
    page.wait_for_url(re.compile(r"/decks/\d+/"))
    held = []
    page.route("**/edit/*", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Take out Drummer").click()
    page.get_by_role("button", name="Take out Centurion").click()
    page.get_by_role("button", name="Add Farmhand").dblclick()
    page.get_by_role("button", name="Play a bot").click()
    held[0].continue_()
    page.wait_for_url("**/matches/*/")
    sql = "SELECT setup FROM matches_seat WHERE match_id = ? AND player_id IS NOT NULL"
    [(setup,)] = server.query(sql, page.url.split("/")[-2])
    assert all(line in setup for line in ("1 Drummer", "1 Centurion", "2 Farmhand"))
