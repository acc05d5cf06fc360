from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SMALL_PHONE, expect_version, serious_faults, type_move
from tests.cast import PASSWORD, SHORT_GAME

ABUSE = "you play like a <b>turnip</b>"
APPOINT = """
from django.contrib.auth.models import Group
from tests import cast
cast.player("Mo", is_staff=True).groups.add(Group.objects.get(name="Moderators"))
"""


def say(page, text):
    page.get_by_label("Say something").fill(text)
    page.get_by_label("Say something").press("Enter")
    expect(page.locator("#chat-list")).to_contain_text(text)


def test_an_abusive_line_is_reported_and_vanishes_and_the_match_outlives_the_ban(server, visit):
    server.run(APPOINT)
    scene = server.scene("Polite", "Rude", position=SHORT_GAME)
    polite, rude = visit.at(scene, "Polite"), visit.at(scene, "Rude")
    desk = visit(f"{server.url}/admin/", screen=PHONE)
    desk.get_by_label("Name").fill("Mo")
    desk.get_by_label("Password").fill(PASSWORD)
    desk.get_by_role("button", name="Sign in").click()
    expect(desk.get_by_text("No report is waiting.")).to_be_visible()

    say(rude, ABUSE)
    polite.get_by_role("link", name="Report or block Rude").click()
    polite.get_by_label("Abuse or harassment").check()
    polite.get_by_role("button", name="Send the report").click()
    polite.wait_for_url(scene.url)
    expect(polite.locator("#chat-list")).to_contain_text(ABUSE)

    desk.get_by_role("link", name="A message by Rude").click()
    expect(desk.locator("[data-reported]")).to_contain_text(ABUSE)
    desk.get_by_label("Ban", exact=True).check()
    desk.locator(".settle").get_by_label("Reason").fill("Abuse at the table")
    assert serious_faults(desk) == []
    desk.get_by_role("button", name="Uphold and close").click()
    expect(desk.get_by_text("No report is waiting.")).to_be_visible()

    expect(polite.locator("#chat-list")).not_to_contain_text("turnip")
    expect(polite.locator("#seats")).to_contain_text("A bot stands in")
    expect(rude.locator("body")).to_have_attribute("data-viewer", "")
    type_move(polite, "circle 3")
    expect_version(polite, 2)


def test_new_lines_light_the_drawer_and_take_neither_the_draft_nor_the_scroll(server, visit):
    scene = server.scene("Reader", "Talker", position=SHORT_GAME)
    reader, talker = visit.at(scene, "Reader", SMALL_PHONE), visit.at(scene, "Talker")
    for number in range(4):
        say(talker, f"Line {number}" + ", and so on" * 20)
    toggle, field = reader.locator("#side-toggle"), reader.get_by_label("Say something")
    expect(toggle).to_have_attribute("data-ui-news", "")
    expect(reader.locator("[data-line]")).to_have_count(4)
    toggle.click()
    expect(toggle).not_to_have_attribute("data-ui-news", "")

    field.fill("half a thou")
    read = reader.locator("[data-line]").nth(1)
    read.evaluate("line => line.scrollIntoView()")
    top = read.bounding_box()["y"]
    say(talker, "One more")
    expect(reader.locator("#chat-list")).to_contain_text("One more")
    assert abs(read.bounding_box()["y"] - top) < 2
    expect(field).to_be_focused()
    expect(field).to_have_value("half a thou")

    visit.excuse("413.*/chat/")
    field.fill("x" * 501)
    field.press("Enter")
    expect(reader.locator("#chat-refusal")).to_contain_text("at most 500")
    expect(field).to_have_value("x" * 501)
