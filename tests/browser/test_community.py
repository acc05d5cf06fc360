"""Finding an opponent, being rated, and leaving the site, as players do it."""

import json
import re

from playwright.sync_api import expect

from tests.browser.chromium import (
    PHONE,
    TABLE_IS_GONE,
    overflow,
    serious_faults,
    sign_up,
    type_move,
)
from tests.cast import PASSWORD

AT_A_TABLE = re.compile(r"/matches/\w+/$")


def members(server, visit, on_a_desk, on_a_phone):
    desk, phone = server.session(on_a_desk), server.session(on_a_phone)
    return visit(server.url, desk), visit(server.url, phone, PHONE)


def quick_match(page, pace):
    return page.get_by_role("form", name="Quick match of Whot").get_by_role("button", name=pace)


def test_a_quick_match_is_found_played_and_rated(server, visit):
    first, second = members(server, visit, "Quick-Ada", "Quick-Ben")
    quick_match(first, "Live").click()
    expect(first.get_by_text("Looking for an opponent")).to_be_visible()
    assert serious_faults(first) == []
    quick_match(second, "Live 1 waiting").click()
    expect(second).to_have_url(AT_A_TABLE)
    expect(first).to_have_url(second.url)

    type_move(second, "forfeit")
    expect(first.locator(".own-change")).to_contain_text("1579 +79")
    expect(second.locator(".own-change")).to_contain_text("1421 −79")
    second.get_by_role("button", name="Rematch").click()
    expect(first.get_by_role("button", name="Join the rematch")).to_be_visible()
    expect(first.locator(".own-change")).to_contain_text("1579 +79")

    first.locator("#seats").get_by_role("link", name="Quick-Ben").click()
    expect(first.get_by_role("img", name="From 1500 to 1421 in 1 match")).to_be_visible()
    assert serious_faults(first) == []


def test_a_challenge_arrives_in_an_open_lobby_and_is_declined_and_then_accepted(server, visit):
    challenger, challenged = members(server, visit, "Bold-Cy", "Shy-Di")

    def challenge():
        challenger.get_by_label("The name of a player to challenge").fill("shy-di")
        challenger.get_by_role("button", name="Challenge").click()
        challenger.get_by_role("button", name="Send the challenge").click()
        expect(challenger.get_by_text("Unanswered, your challenge lapses")).to_be_visible()

    challenge()
    expect(challenged.locator("#challenges")).to_contain_text("Bold-Cy")
    assert (serious_faults(challenged), overflow(challenged)[0]) == ([], 0)
    visit.excuse(TABLE_IS_GONE)
    challenged.get_by_role("button", name="Decline").click()
    expect(challenger.get_by_text("Shy-Di declined your challenge to Whot.")).to_be_attached()

    challenge()
    challenged.get_by_role("button", name="Accept").click()
    expect(challenged).to_have_url(challenger.url)
    expect(challenger.locator("#stage")).to_have_attribute("data-status", "playing")
    words = server.query(
        "SELECT length(word) FROM matches_seat WHERE match_id = ?", challenger.url.split("/")[-2]
    )
    assert words == [(32,), (32,)]


def test_a_player_takes_their_data_and_leaves_and_their_other_browser_is_signed_out(server, visit):
    desk = visit(server.url)
    sign_up(desk, "Leaving-Ed")
    phone = visit(f"{server.url}/accounts/login/", screen=PHONE)
    phone.get_by_label("Name").fill("Leaving-Ed")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Sign in").click()
    expect(phone.get_by_role("heading", name="Quick match")).to_be_visible()

    desk.goto(f"{server.url}/accounts/")
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_text())["account"]["name"] == "Leaving-Ed"
    desk.get_by_role("link", name="Delete my account").click()
    desk.get_by_label("Password").fill(PASSWORD)
    desk.get_by_role("button", name="Delete my account").click()
    for page in (desk, phone):
        expect(page.get_by_role("link", name="Sign up").first).to_be_visible()
