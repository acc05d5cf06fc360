"""In Firefox and in WebKit, a new member wins every game by pointer, and outlasts a restart."""

import pytest
from selenium.webdriver import Keys

import games
from tests import cast
from tests.engines import browsers

NAME = "Ada"


def sign_up(person, server):
    person.driver.get(server.url)
    person.press("^Sign up$", until=lambda: person.sees("[type=password]"))
    person.find("[name=username]").send_keys(NAME)
    # By key, which no page ignores. A second press could find the name taken by the first.
    person.find("[type=password]").send_keys(cast.PASSWORD + Keys.ENTER)
    person.wait(lambda: person.sees("body:not([data-member=''])"))


def sit_down(person, server, game, **details):
    scene = server.scene(NAME, "Ben", game=game, **details)
    person.driver.get(scene.url)
    person.wait(lambda: person.find("#seats [data-ui-online]"))
    return scene


def has_moved(server, scene, count=1):
    return lambda: len(server.moves(scene.id)) >= count


def play_whot(person, server):
    position = {"hands": [["circle 3"], ["star 5"]], "top": "circle 7", "draw": cast.MARKET}
    scene = sit_down(person, server, "whot", position=position)
    person.press("^Circle 3", until=has_moved(server, scene))


def play_nou(person, server):
    position = {"hands": [["9h"], ["9d"]], "top": "7h", "draw": ["2s", "3s"]}
    scene = sit_down(person, server, "nou", position=position)
    person.press("^9 of hearts", until=has_moved(server, scene))


def play_catan(person, server):
    position = {
        "settlements": [["6,6", "4,12"], ["8,12"]],
        "roads": [["6,6 7,7"], ["8,12 9,13"]],
        "hands": [{"grain": 2, "ore": 3}, {}],
        "dice": [2],
    }
    scene = sit_down(person, server, "catan", position=position, options={"points": 3})
    corner = r"^City on the .*\(6,6\)"
    person.press("^Roll", until=has_moved(server, scene))
    person.press(r"^City(?! on)", until=lambda: person.control(corner))
    person.press(corner, until=lambda: person.control("^Build city"))
    person.press("^Build city", until=has_moved(server, scene, 2))


def play_gwent(person, server):
    # With no cards left both must pass, so the first round decides.
    position = {"hands": [["plain5"], []]}
    scene = sit_down(person, server, "gwent", position=position)

    def drag():
        try:
            carrying = person.mouse().click_and_hold(person.find("#hand-plain5-0"))
            carrying.move_by_offset(0, -20).move_to_element(person.find("#prompt")).pause(1)
            carrying.perform()
            person.mouse().move_to_element(person.find('[data-ui-choice="ranged 1"]')).perform()
        finally:
            person.mouse().release().perform()

    person.repeat(drag, until=has_moved(server, scene))
    assert server.moves(scene.id) == ["play plain5 ranged 1"]


PLAYS = {"catan": play_catan, "gwent": play_gwent, "nou": play_nou, "whot": play_whot}


def outlast_a_restart(person, server):
    scene = sit_down(person, server, "whot")
    server.kill()
    person.wait(lambda: person.sees("#offline"))
    server.start()
    person.wait(lambda: not person.sees("#offline"))
    server.move(scene, NAME, "market")
    person.wait(lambda: person.sees('#stage[data-version="1"]'))


@pytest.mark.timeout(600)
@pytest.mark.parametrize("browser", [browsers.firefox, browsers.webkit])
def test_a_new_member_wins_every_game_and_outlasts_a_restart(
    own_server, browser, tmp_path, monkeypatch
):
    # Selenium is given every path. Should it ever look for one, it must not go online.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with browser(tmp_path) as driver:
        driver.set_window_size(1280, 900)
        person = browsers.Person(driver)
        sign_up(person, own_server)
        for game in games.names():
            PLAYS[game](person, own_server)
            person.wait(lambda: "You won" in person.find("#prompt").get_property("textContent"))
            person.wait(lambda: person.sees("#ending"))
        outlast_a_restart(person, own_server)
