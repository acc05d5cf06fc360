import json

import pytest
from playwright.sync_api import expect

import games
from tests import cast
from tests.browser.chromium import SMALL_PHONE, expect_version, overflow, serious_faults
from tests.lobby.replays import dealt


@pytest.fixture(scope="module")
def match(server):
    return dealt.scene(server, "Ada", "Ben", bots=["casual"])


def last_move(page):
    return int(page.locator("#stage").get_attribute("data-last"))


def test_a_replay_is_stepped_scrubbed_and_played_without_a_page_load(visit, match):
    page = visit(*match)
    page.get_by_role("link", name="Replay", exact=True).click()
    expect_version(page, 0)
    page.wait_for_load_state()
    page.evaluate("window.isSamePage = true")
    last = last_move(page)

    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect_version(page, 3)
    page.get_by_role("link", name="Previous move").click()
    expect_version(page, 2)
    expect(page.locator("#log [aria-current]")).to_have_id("move-2")
    page.keyboard.press("End")
    expect(page.locator("#prompt")).to_contain_text("won.")
    page.locator("#move-5 a").click()
    expect_version(page, 5)
    expect(page.get_by_role("slider")).to_have_value("5")
    page.get_by_role("slider").fill(str(last - 2))
    expect_version(page, last - 2)

    page.keyboard.press("Space")
    expect_version(page, last)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.wait_for_url(f"**/?move={last}&view=*")
    assert page.evaluate("window.isSamePage")


def test_changing_the_view_keeps_the_move_and_the_advice(visit, match):
    url, session = match
    page = visit(f"{url}replay/?move=3", session)
    page.get_by_role("link", name="Show advice").click()
    expect(page.locator("#advice")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect_version(page, 4)
    page.get_by_role("button", name="My view").click()
    page.get_by_role("link", name="All cards up").click()
    expect(page.locator("#hands > li")).to_have_count(3)
    expect(page.locator("#advice b")).to_be_visible()
    expect_version(page, 4)
    assert serious_faults(page) == []
    for viewport in (SMALL_PHONE["viewport"], {"width": 844, "height": 390}):
        page.set_viewport_size(viewport)
        for hand in page.locator(".hand-cards").all():
            expect(hand).to_be_in_viewport(ratio=0.99)


def test_a_replay_works_with_no_script(visit, match):
    page = visit(f"{match[0]}replay/", java_script_enabled=False)
    page.get_by_role("link", name="Next move").click()
    expect_version(page, 1)
    page.get_by_role("slider").press("End")
    page.get_by_role("button", name="Go").click()
    expect(page.locator("#prompt")).to_contain_text("won.")


@pytest.mark.parametrize("game", games.names())
def test_an_upload_of_each_game_steps_both_ways_on_a_small_phone(visit, server, game):
    table = games.start(game, 2, 1)
    for _ in range(8):
        seat = table.waiting_for()[0]
        table.play(seat, table.legal_moves(seat)[0])
    file = {
        "name": "a.json",
        "mimeType": "text/plain",
        "buffer": json.dumps(table.record()).encode(),
    }
    page = visit(f"{server.url}/records/", screen=SMALL_PHONE)
    page.get_by_label("The record's file").set_input_files(file)
    page.get_by_role("button", name="Watch the replay").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Upload")
    for view in ("all", "0"):
        page.goto(f"{page.url.partition('?')[0]}?view={view}&advice=on")
        for key, move in ("ArrowRight", 1), ("End", 8), ("ArrowLeft", 7):
            page.keyboard.press(key)
            expect_version(page, move)
        assert overflow(page) == [0, 0]
        for control in ("#play", "#scrub", "#advice-switch"):
            expect(page.locator(control)).to_be_in_viewport(ratio=1)


def test_a_review_is_one_press_away_and_leads_back_to_the_replay(visit, server):
    url, session = dealt.scene(server, "Dee", game="nou", bots=["casual"], moves=0)
    assert server.post(
        f"/matches/{url.split('/')[-2]}/move/", session, move="forfeit", version=0
    ).is_success
    page = visit(url, session, SMALL_PHONE)
    page.get_by_role("button", name="Review").click()
    page.get_by_role("link", name="Step through the moves").click()
    expect(page.locator("#verdict")).to_contain_text("%")
    assert serious_faults(page) == []


def test_a_hint_is_shown_at_the_table_and_played(visit, server):
    scene = server.scene("Cy", "casual", position=cast.SHORT_GAME)
    page = visit.at(scene, "Cy")
    page.get_by_role("link", name="Hint").click()
    expect(page.locator("#hint")).to_contain_text("circle")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Play it").click()
    expect_version(page, 2)
    expect(page.locator("#hint")).to_be_hidden()
    assert server.moves(scene.id)[0].startswith("play circle")
