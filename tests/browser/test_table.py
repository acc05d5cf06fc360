"""What holds at any table, tried with Whot."""

import re

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import (
    PHONE,
    SERVER_IS_DOWN,
    SMALL_PHONE,
    expect_version,
    overflow,
    serious_faults,
    type_move,
)

TAKING = {"hands": [["2s"], ["3c", "4c"]], "top": "7h", "draw": ["3s", "4s", "5s", "6s", "8s"]}


@pytest.fixture
def scene(server):
    return server.scene("Ada", "Ben", position=cast.SHORT_GAME)


def button(page, move):
    return page.locator(f'#board button[value="{move}"]')


def test_pages_reconnect_by_themselves_across_a_restart(own_server, visit):
    scene = own_server.scene("Ada", "Ben", position=cast.SHORT_GAME)
    ada, ben = visit.at(scene, "Ada"), visit.at(scene, "Ben")
    button(ada, "play circle 3").click()
    expect_version(ben, 1)
    ben.locator("#command-line").fill("mar")

    visit.excuse(SERVER_IS_DOWN)
    own_server.kill()
    expect(ben.get_by_text("Connection lost")).to_be_visible()
    own_server.start()
    expect(ben.get_by_text("Connection lost")).to_be_hidden()

    ben.keyboard.type("ket\n")
    expect_version(ada, 2)
    button(ada, "play circle 4").click()
    expect(ben.locator("#ending")).to_contain_text("Ada won.")
    expect(ben.locator("#log li")).to_have_count(3)


def test_a_double_click_moves_once_even_when_the_turn_goes_on(server, visit):
    scene = server.scene("Ada", "Ben", game="nou", position=TAKING)
    ada = visit.at(scene, "Ada", real_time=True)
    expect(ada.locator("#seats .avatar[data-ui-online]")).to_have_count(1)

    button(ada, "take").dblclick(delay=60)

    # Messages are answered in order, so a second move would have been made before this refusal.
    type_move(ada, "accept")
    expect(ada.locator(".toast.error")).to_be_visible()
    assert server.moves(scene.id) == ["take"]


def test_two_tabs_keep_in_step_and_an_old_one_cannot_move_again(server, scene, visit):
    tab = visit.at(scene, "Ada")
    other_tab = tab.context.new_page()
    other_tab.goto(scene.url)
    old_tab = visit.at(scene, "Ada", java_script_enabled=False)

    button(tab, "play circle 3").click()
    expect_version(other_tab, 1)
    server.move(scene, "Ben", "market")
    expect_version(other_tab, 2)
    button(old_tab, "market").click()

    expect(old_tab.locator(".toast.error")).to_contain_text("moved on")
    assert server.moves(scene.id) == ["play circle 3", "market"]


def test_a_move_works_with_javascript_off(scene, visit):
    ada, ben = visit.at(scene, "Ada", PHONE, java_script_enabled=False), visit.at(scene, "Ben")

    button(ada, "play circle 3").click()

    expect(ada.locator("#prompt")).to_have_text("Waiting for Ben.")
    expect(ben.locator("#log")).to_contain_text("Ada played the circle 3.")


def test_a_page_whose_socket_is_blocked_still_plays(scene, visit):
    ada, ben = visit.at(scene, "Ada"), visit.at(scene, "Ben")
    ada.route_web_socket(re.compile("socket"), lambda socket: socket.close())
    ada.reload()

    button(ada, "play circle 3").click()
    expect_version(ben, 1)
    button(ben, "market").click()

    expect_version(ada, 2)


def test_the_command_line_explains_keeps_and_lists(scene, visit):
    ada = visit.at(scene, "Ada")

    type_move(ada, "star 5")
    expect(ada.locator(".toast.error")).to_contain_text("star 5")
    expect(ada.locator("#command-line")).to_have_value("star 5")

    type_move(ada, "?")
    ada.locator("#legal-moves").get_by_role("button", name="play circle 4").click()
    expect_version(ada, 1)
    expect(ada.locator("#legal-moves")).to_be_hidden()


def test_a_turn_shows_in_the_title_and_is_announced_without_taking_the_focus(scene, visit):
    ada, ben = visit.at(scene, "Ada"), visit.at(scene, "Ben")
    expect(ben.locator("#seats .avatar[data-ui-online]")).to_have_count(2)
    ben.locator("#command-line").fill("half a li")

    button(ada, "market").click()

    expect(ben).to_have_title(re.compile("^Your turn"))
    expect(ben.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn"))
    expect(ben.locator("#announcer")).to_contain_text("Ada went to market")
    expect(ben.locator("#command-line")).to_be_focused()
    expect(ben.locator("#command-line")).to_have_value("half a li")
    ada.close()
    expect(ben.locator("#seats .avatar[data-ui-online]")).to_have_count(1)


def test_on_a_phone_one_can_read_the_log_resign_and_have_a_rematch(scene, visit):
    ada, ben = visit.at(scene, "Ada", SMALL_PHONE), visit.at(scene, "Ben", color_scheme="dark")
    button(ada, "market").tap()
    expect_version(ada, 1)
    assert overflow(ada) == [0, 0]
    ada.get_by_role("button", name="Log and chat").tap()
    expect(ada.locator("#log")).to_be_in_viewport()
    assert serious_faults(ada) == []
    ada.get_by_role("button", name="Close").tap()

    ada.get_by_role("button", name="Table menu").tap()
    ada.get_by_role("button", name="Resign").tap()
    ada.get_by_role("button", name="Yes, resign").tap()

    expect(ben.locator("#ending")).to_contain_text("You won!")
    ben.get_by_role("button", name="Rematch").click()
    ada.get_by_role("button", name="Join the rematch").tap()
    expect_version(ada, 0)
    expect_version(ben, 0)
    assert ada.url == ben.url != scene.url


def test_a_live_clock_counts_down_by_the_servers_time(server, visit):
    scene = server.scene("Ada", "Ben", pace="live", turn_seconds=600)
    ada = visit("about:blank", scene.sessions["Ada"])
    ada.clock.set_system_time("2001-01-01")

    ada.goto(scene.url)

    expect(ada.locator("#clock")).to_have_text(re.compile(r"^[89]:\d\d \+ 20:00$"))
