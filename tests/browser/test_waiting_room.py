"""From an open table to its start, or to its closing."""

from playwright.sync_api import expect

from tests.browser.chromium import (
    SMALL_PHONE,
    TABLE_IS_GONE,
    expect_version,
    overflow,
    serious_faults,
)

OPEN = """
from lobby.accounts.models import Player
from lobby.matches.opening import Plan, open_table
host = Player.objects.get(username={host!r})
print(open_table(host, Plan(game="whot", players=2, pace="live")).id)
"""


def live_table(server, host):
    session = server.session(host)
    return f"{server.url}/matches/{server.run(OPEN.format(host=host)).strip()}/", session


def test_a_host_on_another_page_is_called_and_the_match_starts_when_they_come(server, visit):
    url, session = live_table(server, "Roaming-Ada")
    host = visit(f"{server.url}/games/whot/rules/", session, SMALL_PHONE)
    guest = visit(url)
    guest.get_by_role("button", name="Join as a guest").click()
    expect(guest.locator("#prompt")).to_have_text("Calling Roaming-Ada to the table.")
    expect(host.locator("#calls")).to_contain_text("Your Whot table is full.")
    assert (serious_faults(host), overflow(host)[0]) == ([], 0)

    host.get_by_role("link", name="Go to the table").tap()

    expect_version(host, 0)
    expect_version(guest, 0)


def test_the_last_to_leave_and_those_who_watch_land_in_the_lobby(server, visit):
    url, session = live_table(server, "Leaving-Ben")
    watcher, host = visit(url), visit(url, session)
    visit.excuse(TABLE_IS_GONE)
    host.get_by_role("button", name="Leave").click()
    expect(watcher.locator("#toasts")).to_have_text("The table has closed.")
    expect(host).to_have_url(f"{server.url}/")
