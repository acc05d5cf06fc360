from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import (
    PHONE,
    expect_version,
    serious_faults,
    sign_up,
    type_move,
)


def test_a_visitor_is_playing_after_one_click_and_keeps_the_match(server, visit):
    page = visit(server.url, screen=PHONE)
    page.locator("#game-nou").get_by_role("button", name="Play a bot").tap()
    expect(page.locator("#stage[data-own-turn]")).to_be_visible()
    table = page.url

    page.goto(server.url)
    sign_up(page, "Newcomer")
    page.locator("#own-turns").get_by_role("link").tap()

    expect(page.locator("#seats")).to_contain_text("Newcomer")
    assert page.url == table
    [(word,)] = server.query(
        "SELECT word FROM matches_seat WHERE match_id = ? AND player_id", table.split("/")[-2]
    )
    assert len(word) == 32


def test_a_table_is_filled_and_started_while_the_lobby_follows(server, visit):
    host = visit(f"{server.url}/games/nou/", server.session("Hostess"))
    friend, onlooker = visit(server.url, server.session("Friend"), PHONE), visit(server.url)
    onlooker.get_by_label("Game", exact=True).select_option("nou")
    host.get_by_label("Seats").select_option("5")
    host.get_by_role("button", name="Open the table").click()
    listed = onlooker.locator("#open-tables li", has_text="Hostess")
    expect(listed).to_contain_text("1 of 5 seats")

    friend.locator("#open-tables li", has_text="Hostess").get_by_role("button", name="Join").tap()
    host.get_by_role("button", name="Remove Friend").click()
    friend.get_by_role("button", name="Join this table").tap()
    host.get_by_role("button", name="Add a bot").click()
    expect(listed).to_contain_text("3 of 5 seats")
    assert serious_faults(host) == []
    host.get_by_role("button", name="Leave").click()
    friend.get_by_role("button", name="Start with 2").tap()

    expect(friend.locator("#board button").first).to_be_visible()
    expect(listed).to_have_count(0)
    onlooker.locator("#to-watch").get_by_role("link", name="Friend").click()
    expect(onlooker.get_by_text("You are watching")).to_be_visible()


def test_the_badge_leads_from_one_waiting_match_to_the_next(server, visit):
    first = server.scene("Busy", "Rival", position=cast.SHORT_GAME)
    second = server.scene("Rival", "Busy", position=cast.SHORT_GAME)
    busy = visit.at(first, "Busy")
    type_move(busy, "market")
    expect_version(busy, 1)

    server.move(second, "Rival", "market")

    busy.get_by_role("link", name="Next 1").click()
    busy.wait_for_url(second.url)
