from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import (
    PHONE,
    expect_version,
    serious_faults,
    sign_up,
    type_move,
)
from tests.browser.test_regions import OUTLINE, BadLine


def test_a_visitor_is_playing_after_one_click_and_keeps_the_match(server, visit):
    page = visit(server.url, screen=PHONE)
    page.locator("#game-nou").get_by_role("button", name="Play a bot").tap()
    expect(page.locator("#stage[data-own-turn]")).to_be_visible()
    expect(page.locator("#toasts")).to_contain_text("your seat lives in this browser alone")
    table = page.url
    page.reload()
    assert page.locator(".toast").count() == 0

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
    expect(host.get_by_role("button", name="Remove Friend")).to_be_visible()
    unwanted = visit(host.url, server.session("Unwanted"))
    unwanted.get_by_role("button", name="Join this table").click()
    host.get_by_role("button", name="Remove Unwanted").click()
    host.get_by_role("button", name="Yes, remove").click()
    unwanted.get_by_role("button", name="Join this table").click()
    expect(unwanted.locator("#toasts")).to_contain_text("kept for other players")
    expect(host.get_by_role("button", name="Remove Unwanted")).to_have_count(0)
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


def open_table(server, session, game="whot"):
    answer = server.post(f"/games/{game}/", session, against="people")
    return answer.headers["Location"].split("/")[-2]


def test_rows_come_and_go_round_the_focus_and_no_page_fetches(server, visit):
    hosts = [server.session(name) for name in ("First", "Second", "Third")]
    older, chosen = open_table(server, hosts[0]), open_table(server, hosts[1])
    page, fetches = visit(server.url, server.session("Chooser")), []
    page.on("request", lambda it: urlsplit(it.url).path == "/" and fetches.append(it.url))
    page.get_by_label("The name of a player to challenge").fill("Half a na")
    join = page.locator(f"#open-{chosen}").get_by_role("button", name="Join")
    join.focus()

    newer = open_table(server, hosts[2])
    expect(page.locator(f"#open-{newer}")).to_be_visible()
    for table, host in ((newer, hosts[2]), (older, hosts[0])):
        expect(join).to_be_focused()
        server.post(f"/matches/{table}/leave/", host)
        expect(page.locator(f"#open-{table}")).to_have_count(0)

    expect(page.get_by_label("The name of a player to challenge")).to_have_value("Half a na")
    assert fetches == []
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/matches/{chosen}/")
    words = server.query("SELECT word FROM matches_seat WHERE match_id = ? ORDER BY id", chosen)
    assert len(words[1][0]) == 32


def test_a_table_is_found_and_joined_without_scripts(server, visit):
    host = server.session("Plain")
    wanted, unwanted = open_table(server, host, "nou"), open_table(server, host)
    page = visit(f"{server.url}/?game=nou", server.session("Scriptless"), java_script_enabled=False)
    expect(page.locator(f"#open-{unwanted}")).to_have_count(0)
    page.locator(f"#open-{wanted}").get_by_role("button", name="Join").click()
    expect(page.locator("#seats")).to_contain_text("Scriptless")


def test_a_lobby_on_a_bad_line_ends_up_as_one_freshly_loaded(server, visit):
    host, guest, viewer = (server.session(name) for name in ("Opener", "Joiner", "Viewer"))
    page, line = visit(server.url, viewer), BadLine(seed=2)
    page.route_web_socket("**/socket/**", line.connect)
    page.reload()
    while not line.lost:
        table = open_table(server, host)
        page.wait_for_timeout(150)
        server.post(f"/matches/{table}/join/", guest)
        page.wait_for_timeout(150)
    page.get_by_label("Game", exact=True).select_option("whot")

    fresh = visit(f"{server.url}/?game=whot", viewer)
    outline = OUTLINE.replace("#stage, #seats, #log", "#open-tables, #to-watch")
    page.wait_for_function(
        f"fresh => JSON.stringify(({outline})()) === JSON.stringify(fresh)",
        arg=fresh.evaluate(outline),
    )
