"""Seven players go through a live Swiss, with a no-show and a restart, to the podium."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import SERVER_IS_DOWN, serious_faults, type_move
from tests.server import Server

MEMBERS = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay"]
GUEST, NO_SHOW = "Gus", "Ben"
SCREEN = {"screen": {"viewport": {"width": 1000, "height": 640}}, "reduced_motion": "reduce"}
ONE_CARD_TO_WIN = {**cast.SHORT_GAME, "hands": [["circle 3"], ["star 5"]]}
END_THE_CALLS = """
from django.utils import timezone
from lobby.matches import ready_check
from lobby.matches.models import Match
for match in Match.objects.exclude(call_ends_at=None):
    Match.objects.filter(pk=match.pk).update(call_ends_at=timezone.now())
    ready_check.END_CALL.schedule(match.pk)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tournament")) as started:
        yield started


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def organise(page):
    page.get_by_label("Name", exact=True).fill("Winter cup")
    page.get_by_text("Pace, start and size").click()
    page.get_by_label("Pace", exact=True).select_option("live:600")
    page.get_by_label("Rounds", exact=True).fill("2")
    press(page, "Open it for entrants")
    expect(page.locator("#sentence")).to_have_text("It needs 2 more players.")
    return page.url


def tables_of_round(server, pages, number):
    """Each match's id and names in seat order, once its players' pages have taken them there."""
    for page in pages.values():
        expect(page.locator(".tournament-title")).to_have_text(f"Winter cup Round {number}")
    tables = {}
    for name, page in pages.items():
        tables.setdefault(page.url.split("/")[-2], []).append(name)
    for match_id, names in tables.items():
        if len(names) == 2:
            for name in names:
                expect(pages[name].locator("#stage")).to_have_attribute("data-status", "playing")
            sql = """SELECT username FROM matches_seat JOIN accounts_player AS player
                ON player.id = player_id WHERE match_id = ? AND number = 0"""
            [(first,)] = server.query(sql, match_id)
            names.sort(key=lambda name: not first.endswith(name))
    return tables


def win(server, match_id, page):
    server.run(f"from tests import cast; cast.deal_again({match_id!r}, 1, {ONE_CARD_TO_WIN!r})")
    type_move(page, "circle 3")


def test_seven_play_a_live_swiss_with_a_no_show_and_a_restart(server, visit):
    visit.excuse(SERVER_IS_DOWN)
    host = visit(f"{server.url}/tournaments/new/", server.session("Olu"), **SCREEN)
    cup = organise(host)
    pages = {name: visit(cup, server.session(name), **SCREEN) for name in MEMBERS}
    pages[GUEST] = visit(cup, **SCREEN)
    pages[GUEST].get_by_label("Your name").fill(GUEST)
    for name, page in pages.items():
        press(page, "Join as a guest" if name == GUEST else "Join")
        expect(page.locator("#sentence")).to_contain_text("You are in.")
    pages[NO_SHOW].goto("about:blank")
    expect(host.locator(".entrants li")).to_have_count(7)
    press(host, "Start now")
    press(host, "Begin round 1")

    # The last seed has the bye, and one table waits in vain.
    expect(pages[GUEST].locator("#sentence")).to_contain_text("You have a bye in this round.")
    tables = tables_of_round(server, {it: pages[it] for it in MEMBERS if it != NO_SHOW}, 1)
    [[waiting]] = [names for names in tables.values() if len(names) == 1]
    expect(pages[waiting].locator("#prompt")).to_have_text(f"Calling {NO_SHOW} to the table.")
    server.run(END_THE_CALLS)
    press(pages[waiting], "Back to the tournament", "link")
    expect(pages[waiting].locator("#sentence")).to_have_text("2 tables are still playing.")
    pages[NO_SHOW].goto(cup)
    press(pages[NO_SHOW], "I am back")
    expect(pages[NO_SHOW].locator("#sentence")).to_have_text("2 tables are still playing.")

    server.kill()
    expect(host.locator("#offline")).to_be_visible()
    server.start()
    for page in (host, *pages.values()):
        expect(page.locator("#offline")).to_be_hidden()
    points = Counter([GUEST, waiting])
    for match_id, names in tables.items():
        if len(names) == 2:
            win(server, match_id, pages[names[0]])
            points[names[0]] += 1

    # Four are taken on from their endings, and the others from the tournament's page.
    expect(host.locator("#stage-tag")).to_have_text("Round 2 of 2")
    press(host, "Tables", "link")
    bye = host.get_by_text("Bye: ").inner_text().removeprefix("Bye: ")
    points[bye] += 1
    tables = tables_of_round(server, {it: page for it, page in pages.items() if it != bye}, 2)
    for match_id, (first, _) in tables.items():
        win(server, match_id, pages[first])
        points[first] += 1

    page = pages[bye]
    expect(page.locator("#podium")).to_be_visible()
    for name in pages:
        row = page.locator("#standings tr").filter(has_text=name)
        expect(row.locator("td b")).to_have_text(str(points[name]))
    best = page.locator("#standings .name").first.inner_text()
    assert points[re.sub("^Guest-", "", best)] == 2
    expect(page.locator('#podium [data-place="1"]')).to_contain_text(best)
    assert serious_faults(page) == []
    press(host, "Big screen", "link")
    expect(host.locator('#podium [data-place="1"]')).to_contain_text(best)
    assert "Traceback" not in server.log


def test_the_form_follows_the_game_and_a_ruling_outlasts_updates(server, visit):
    host = visit(f"{server.url}/tournaments/new/", server.session("Ida"), **SCREEN)
    host.get_by_label("Name", exact=True).fill("Deck night")
    host.get_by_label("Gwent").check()
    expect(host.locator("[name=whole]")).to_have_value("gwent")
    press(host, "Open it for entrants")
    expect(host.locator("h1")).to_have_text("Deck night")
    path = host.url.removeprefix(server.url)

    server.post(f"{path}join/", server.session("Jo"))
    host.get_by_label("Your deck").select_option(index=1)
    host.get_by_text("Organiser's tools").click()
    host.locator("#tools-fold").get_by_role("button", name="Remove an entrant").click()
    sheet = host.get_by_role("dialog", name="Remove an entrant")
    sheet.get_by_label("Entrant").select_option(label="Jo")
    sheet.get_by_label("Reason").fill("Asked me to")
    server.post(f"{path}join/", server.session("Al"))
    expect(host.locator(".entrants li")).to_have_count(2)
    sheet.get_by_role("button", name="Remove an entrant").click()

    expect(host.locator("#rulings")).to_contain_text("Ida removed Jo. Asked me to")
    expect(host.locator(".entrants li")).to_have_text(["Al"])
    expect(host.get_by_label("Your deck")).not_to_have_value("")
