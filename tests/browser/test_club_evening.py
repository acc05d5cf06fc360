"""A club's first evening, from a fresh site to the second game, with a big screen open."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, expect_version, type_move
from tests.cast import MARKET, PASSWORD

SETUP_LINK = "from lobby.club import first_start; print(first_start.path())"
WHOT = {
    "hands": [["circle 3", "star 4"], ["star 5"], ["triangle 12"], ["triangle 13"]],
    "top": "circle 7",
    "draw": MARKET,
}
# Each card that these elements show: its name, and the symbol that draws it.
CARDS = """(elements) => elements.flatMap((it) => [
  it.getAttribute("aria-label").split(",")[0], it.querySelector("use").getAttribute("href"),
])"""


def open_the_club(server, visit):
    host = visit(server.url + server.run(SETUP_LINK).strip())
    host.get_by_label("Your name").fill("Ada")
    host.get_by_label("Password").fill(PASSWORD)
    host.locator("[name=site_name]").fill("Thursday Club")
    host.get_by_label("Guests need a table's code").check()
    host.get_by_role("button", name="Open the site").click()
    expect(host.locator("#gaps-heading")).to_be_visible()
    return host


def deal(server, screen, phones, position=None):
    """A known deal. Gives the phones in seat order, and all that the screen is sent from now on."""
    match_id = screen.url.split("/")[-3]
    server.run(f"from tests import cast; cast.deal_again({match_id!r}, 1, {position!r})")
    sent = []
    screen.on("websocket", lambda it: it.on("framereceived", lambda frame: sent.append(frame)))
    sent.append(screen.reload().text())
    for phone in phones:
        phone.reload()
    by_id = {int(it.locator("body").get_attribute("data-viewer")): it for it in phones}
    sql = "SELECT player_id FROM matches_seat WHERE match_id = ? ORDER BY number"
    return [by_id[it] for (it,) in server.query(sql, match_id)], sent


def hidden_cards(phones):
    held = {
        it for phone in phones for it in phone.locator("#hand > li > button").evaluate_all(CARDS)
    }
    return held - set(phones[0].locator("#pile .top").evaluate_all(CARDS))


def found_in(sent, cards):
    text = " ".join(sent)
    return {it.lower() for it in cards if re.search(rf"{re.escape(it)}(?![\w-])", text, re.I)}


def resign(phones):
    for phone in phones:
        type_move(phone, "forfeit")
        expect(phone.locator("#command")).to_have_count(0)


def test_four_guests_play_two_games_and_the_big_screen_sees_no_hidden_card(server, visit):
    host = open_the_club(server, visit)
    host.goto(f"{server.url}/rooms/")
    host.get_by_role("button", name="Open a room").click()
    host.locator("#set-tables").click()
    host.get_by_role("link", name="Whot", exact=True).click()
    host.get_by_label("Number of tables").select_option("1")
    host.get_by_role("button", name="Lay them out").click()
    host.get_by_role("link", name="Go to the table").click()
    expect(host.locator("#waiting-room")).to_be_visible()
    screen = host
    screen.goto(f"{host.url}screen/")
    expect(screen.locator(".screen-bar")).to_contain_text("Thursday Club")

    code, phones = screen.locator(".short-code").text_content(), []
    for name in ("Anna", "Bayo", "Chidi", "Dora"):
        phones.append(phone := visit(f"{server.url}/j/{code}/", screen=SMALL_PHONE))
        phone.get_by_label("Your name").fill(name)
        phone.get_by_role("button", name="Join as a guest").click()
        expect(phone.locator("#stage[data-seated]")).to_be_attached()
    expect_version(screen, 0)

    (first, *others), sent = deal(server, screen, phones, WHOT)
    hidden = hidden_cards(phones)
    type_move(first, "circle 3")
    expect_version(screen, 1)
    first.get_by_role("button", name="Undo your last move").click()
    for phone in others:
        phone.get_by_role("button", name="Agree").click()
    expect(screen.locator("#log [data-undone]")).to_contain_text("circle 3")
    resign(others[:-1])
    played = found_in(sent, hidden)
    assert "circle 3" in played
    assert all(re.search("circle.3", it) for it in played), played

    resign(others[-1:])
    first.get_by_role("link", name="Another game").click()
    first.get_by_role("button", name="On to nou").click()
    for phone in others:
        phone.get_by_role("button", name="On to nou").click()
    expect(screen.locator("h1")).to_have_text("nou", ignore_case=True)
    expect_version(screen, 0)

    (first, *others), sent = deal(server, screen, phones)
    hidden = hidden_cards(phones)
    resign(others)
    expect(screen.locator(".running-score")).to_contain_text("Running score")
    assert hidden
    assert not found_in(sent, hidden)
