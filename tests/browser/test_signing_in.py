"""Signing in, and being shut out, while pages are open."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SERVER_IS_DOWN, SMALL_PHONE, serious_faults, sign_up


def test_what_was_chosen_survives_signing_up_in_this_tab_and_in_another(server, visit):
    page = visit(f"{server.url}/games/whot/", screen=SMALL_PHONE)
    other = page.context.new_page()
    other.goto(f"{server.url}/games/nou/")
    for tab in page, other:
        tab.get_by_label("Who can join").select_option("link")

    sign_up(page, "Adébáyọ̀")

    expect(page).to_have_url(f"{server.url}/games/whot/")
    expect(page.get_by_label("Who can join")).to_have_value("link")
    other.get_by_role("button", name="Open the table").click()
    expect(other.locator("#stage")).to_contain_text("Adébáyọ̀")
    match_id = other.url.split("/")[-2]
    assert server.query("SELECT is_private FROM matches_match WHERE id = ?", match_id) == [(1,)]


def test_a_guests_table_that_reloads_keeps_the_line_being_typed(server, visit):
    table = visit(server.url)
    table.locator("#game-nou").get_by_role("button", name="Play a bot").click()
    expect(table.locator("#side .guest-note")).to_be_visible()
    expect(table.locator("#seats .avatar[data-ui-online]")).to_have_count(1)
    table.get_by_label("Say something").fill("half a thought")
    other = table.context.new_page()
    other.goto(server.url)

    sign_up(other, "Дмитрий")

    expect(table.locator("#seats")).to_contain_text("Дмитрий")
    expect(table.get_by_label("Say something")).to_have_value("half a thought")


BAN = """
from lobby.access.models import SiteSettings, Sanction
from lobby.accounts.models import Player
from lobby.moderation import bans
SiteSettings(pk=1, is_members_only={}).save()
rude = Player.objects.get(username="Rude")
Sanction.objects.create(player=rude, penalty="ban", reason="Insults")
bans.deactivate(rude)
"""


@pytest.mark.parametrize("is_members_only", [False, True])
def test_a_banned_player_is_told_why_on_every_open_page(own_server, visit, is_members_only):
    visit.excuse(f"{SERVER_IS_DOWN}|Failed to load resource")
    scene = own_server.scene("Rude", "Ben")
    pages = [visit.at(scene, "Rude", SMALL_PHONE), visit(own_server.url, scene.sessions["Rude"])]

    own_server.run(BAN.format(is_members_only))
    own_server.kill()  # The ban was made in another process, which reaches no socket.
    own_server.start()

    for page in pages:
        why = page.get_by_text("You are banned for good. Reason: Insults")
        expect(why.filter(visible=True).first).to_be_visible()
        expect(page.locator("#offline")).to_be_hidden()
    assert serious_faults(pages[0]) == []
