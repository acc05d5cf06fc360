"""An organiser seats a room, and the players' phones follow."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, expect_version

FINISH = """
from lobby.matches.models import Match
from tests.lobby.replays import dealt
dealt.play(Match.objects.get().pk)
"""


def test_phones_follow_from_checking_in_to_each_new_table(server, visit):
    organiser = visit(f"{server.url}/rooms/", server.session("Ada"))
    organiser.get_by_role("button", name="Open a room").click()
    expect(organiser.locator("#present-heading")).to_have_text("Checked in: 0")
    phones = [visit(organiser.url, None, SMALL_PHONE) for _ in range(2)]
    for phone in phones:
        phone.get_by_role("button", name="Check in").click()
        expect(phone.locator("#checked-in")).to_be_visible()

    organiser.locator("#set-tables").click()
    organiser.get_by_role("button", name="Split those present (2)").click()
    for phone in phones:
        expect_version(phone, 0)

    server.run(FINISH)
    phone = phones[0]
    phone.reload()  # A change that another process makes reaches no socket.
    expect(phone.locator("#ending")).to_contain_text("Running score")
    first = phone.url
    organiser.get_by_role("button", name=re.compile("Mix 2 anew")).click()

    expect(phone).not_to_have_url(first)
    expect_version(phone, 0)
