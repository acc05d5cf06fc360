import pytest
from playwright.sync_api import expect

from games.nou.cards import DECK
from tests.browser import shedding
from tests.browser.chromium import SMALL_PHONE, expect_version, serious_faults


def position(*hands):
    return {"hands": hands, "top": "7h", "draw": ["2s", "3s", "4s", "5s", "6s"]}


def test_two_people_meet_in_the_lobby_and_play_a_whole_game(server, visit):
    pages = shedding.meet_in_the_lobby(visit, server, "nou", "Noor", "Otto")
    table, seated = shedding.play_to_the_end(server, "nou", pages, seed=22)
    for seat, page in enumerate(seated):
        expect(page.locator(".hand > li")).to_have_count(table.view(seat)["hand_sizes"][seat])


def test_a_suit_is_named_by_keyboard_and_the_attack_accepted(server, visit):
    scene = server.scene("Ada", "Ben", game="nou", position=position(["2h", "9c", "B"], ["9d"]))
    ada, ben = visit.at(scene, "Ada"), visit.at(scene, "Ben", SMALL_PHONE, color_scheme="dark")
    ada.get_by_role("button", name="2 of hearts").focus()
    for key in "End", "Enter", "Tab", "ArrowRight", "ArrowRight", "Enter":
        ada.keyboard.press(key)
    expect(ben.locator("#pile .sign")).to_have_text(["Clubs", "+4 cards"])
    assert serious_faults(ben) == []
    ben.get_by_role("button", name="Accept 4").tap()
    expect(ben.locator(".hand > li")).to_have_count(5)
    expect(ada.locator("#place-1")).to_contain_text("Took 4")


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_a_played_card_travels_unless_motion_is_reduced(server, visit, motion, travels):
    scene = server.scene("Ada", "Ben", game="nou", position=position(["2h", "9c"], ["9h", "9d"]))
    ada = visit.at(scene, "Ada", reduced_motion=motion)
    ada.evaluate(
        """document.addEventListener("board:after", () => {
          window.travels = document.querySelector(".pile .top").getAnimations().length > 0;
        })"""
    )
    ada.get_by_role("button", name="2 of hearts").click()
    expect_version(ada, 1)
    assert ada.evaluate("window.travels") is travels


@pytest.mark.parametrize("cards", [8, 25, 50])
def test_ten_long_names_and_a_long_hand_fit_every_screen(server, visit, cards):
    names = shedding.LONG_NAMES
    hands = position(list(map(str, DECK[-cards:])), *[["9d"]] * 9)
    scene = server.scene(*names, game="nou", position=hands)
    page = visit.at(scene, names[0], reduced_motion="reduce")
    shedding.expect_to_fit_every_screen(page)
    page.set_viewport_size(SMALL_PHONE["viewport"])
    scrolls = page.locator("#hand").evaluate("hand => hand.scrollHeight > hand.clientHeight")
    assert scrolls is (cards > 25)


def test_a_spectator_sees_ten_players_on_every_screen(server, visit):
    page = visit(server.scene(*shedding.LONG_NAMES, game="nou").url, reduced_motion="reduce")
    expect(page.locator(".place")).to_have_count(10)
    shedding.expect_to_fit_every_screen(page)
    assert serious_faults(page) == []

    page.set_viewport_size(SMALL_PHONE["viewport"])
    page.get_by_role("button", name="Log and chat").click()
    for screen in shedding.SCREENS:
        page.set_viewport_size(screen)
        terms, log = (page.locator(it).bounding_box() for it in ("#seats .terms", ".log-section"))
        is_above = terms["y"] + terms["height"] <= log["y"]
        assert is_above or terms["x"] + terms["width"] <= log["x"], screen


def test_the_endings_buttons_are_in_sight_with_ten_rated_players(server, visit):
    names = shedding.LONG_NAMES
    scene = server.scene(*names, game="nou", position=position(["9h"], *[["9d"]] * 9))
    page = visit.at(scene, names[0], SMALL_PHONE, reduced_motion="reduce")
    page.get_by_role("button", name="9 of hearts").tap()
    expect(page.locator("#ending")).to_contain_text("Your rating")
    for button in page.locator("#ending .button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)
    is_cut = "names => names.some((it) => it.scrollWidth > it.clientWidth)"
    assert not page.locator(".standing-name > :last-child").evaluate_all(is_cut)
    page.get_by_role("button", name="Rematch").tap(trial=True)
