"""Which presses a page ignores, and which it must not."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import expect_version
from tests.browser.test_lobby import open_table
from tests.browser.thumb import Thumb
from tests.cast import MARKET

COUNT_CLICKS = """() => {
  window.clicks = 0;
  addEventListener("click", (event) => (event.preventDefault(), clicks++));
}"""
SWAP_NOTHING = """htmx.swap({
  text: "", sourceElement: document.body, target: document.body, swap: "none",
})"""
# As the script of a board in another package might.
TAKE_BY_A_TAP_ON_THE_PILE = """async () => {
  const loaded = performance.getEntries().find(({ name }) => name.includes("/js/moves."));
  const { play } = await import(loaded.name);
  document.addEventListener("click", ({ target }) => target.closest("#pile") && play("market"));
}"""


def whot(server, visit, *hands):
    position = {"hands": hands, "top": "circle 7", "draw": MARKET}
    scene = server.scene("Ada", "Ben", position=position)
    return scene, Thumb(visit, scene.url, scene.sessions["Ada"])


def card(name):
    return f'#board button[value="play {name}"]'


def test_a_quick_player_opens_a_picker_and_chooses_at_once(server, visit):
    scene, thumb = whot(server, visit, ["whot", "star 3", "star 4"], ["star 5"])
    thumb.tap(".hand [popovertarget]")
    thumb.tap(card("whot triangle"), after=100)
    expect_version(thumb.page, 1)
    assert server.moves(scene.id) == ["play whot triangle"]


@pytest.mark.parametrize("way", ["key", "click with no pointer"])
def test_a_card_that_has_just_been_lit_is_played_at_once_by(server, visit, way):
    scene, thumb = whot(server, visit, ["circle 3", "circle 4", "star 4"], ["star 5"])
    thumb.tap(card("circle 3"))
    expect_version(thumb.page, 1)
    server.move(scene, "Ben", "market")
    expect_version(thumb.page, 2)
    button = thumb.page.locator(card("circle 4"))
    if way == "key":
        button.press("Enter")
    else:
        button.evaluate("button => button.click()")
    expect_version(thumb.page, 3)


def test_the_ending_takes_no_press_before_it_has_been_seen(server, visit):
    _, thumb = whot(server, visit, ["circle 3"], ["star 5"])
    thumb.tap(card("circle 3"))
    expect(thumb.page.locator("#ending")).to_be_visible()
    thumb.tap("#ending summary", after=1000)
    assert thumb.sees("#ending[open]")
    thumb.tap("#ending summary", after=400)
    expect(thumb.page.locator("#ending")).not_to_have_attribute("open", "")


def test_a_row_that_slides_under_the_finger_is_not_joined(server, visit):
    hosts = [server.session(name) for name in ("Early", "Late")]
    tables = {open_table(server, host): host for host in hosts}
    thumb = Thumb(visit, server.url, server.session("Hasty"))
    rows = thumb.page.locator(", ".join(f"#open-{table}" for table in tables))
    upper, lower = (row.get_attribute("id").removeprefix("open-") for row in rows.all())
    thumb.page.evaluate("addEventListener('submit', () => (sessionStorage.joined = 'yes'))")
    thumb.find(f"#open-{lower} button")
    thumb.wait()

    server.post(f"/matches/{upper}/leave/", tables[upper])
    expect(rows).to_have_count(1)
    thumb.tap(f"#open-{lower} button", after=200)
    assert thumb.page.evaluate("sessionStorage.joined") is None

    thumb.tap(f"#open-{lower} button", after=400)
    thumb.page.wait_for_url(f"**/matches/{lower}/")


def test_a_player_who_scrolls_just_after_an_update_is_not_slowed(server, visit):
    thumb = Thumb(visit, server.url, server.session("Scroller"))
    table = open_table(server, server.session("Newcomer"))
    expect(thumb.page.locator(f"#open-{table}")).to_be_attached()
    thumb.wait()
    thumb.page.evaluate(COUNT_CLICKS)
    thumb.page.evaluate(SWAP_NOTHING)

    thumb.tap(".site-footer a", after=200)

    assert thumb.page.evaluate("[scrollY > 0, clicks]") == [True, 1]


def test_other_tests_lose_no_press_to_an_update_between_down_and_up(server, visit):
    answer = server.post("/games/nou/", server.session("Roomy"), against="people", players=4)
    table = answer.headers["Location"].split("/")[-2]
    page, other = visit(server.url, server.session("Steady")), server.session("Sudden")
    page.locator(f"#open-{table} button").hover()
    page.mouse.down()
    server.post(f"/matches/{table}/join/", other)
    expect(page.locator(f"#open-{table}")).to_contain_text("2 of 4")
    page.mouse.up()
    page.wait_for_url(f"**/matches/{table}/")


def test_a_double_tap_presses_nothing_on_the_page_that_it_opens(server, visit):
    thumb = Thumb(visit, server.url, server.session("Leaper"))
    # The time of day is what one page tells the next.
    thumb.page.context.add_init_script("Date.now = () => 0")
    thumb.page.reload()
    thumb.page.evaluate(COUNT_CLICKS)
    point = thumb.tap(".site-footer a")
    thumb.page.reload()
    thumb.page.evaluate(COUNT_CLICKS)

    thumb.tap_at(point, after=200)
    assert thumb.page.evaluate("clicks") == 0
    thumb.tap_at(point, after=400)
    thumb.page.wait_for_function("() => clicks === 1")


def test_a_board_with_no_buttons_is_guarded_too(server, visit):
    scene, thumb = whot(server, visit, ["star 3"], ["star 5"])
    thumb.page.evaluate(TAKE_BY_A_TAP_ON_THE_PILE)
    thumb.tap("#pile")
    expect_version(thumb.page, 1)
    thumb.wait()
    server.move(scene, "Ben", "market")
    expect_version(thumb.page, 2)

    thumb.tap("#pile", after=200)
    expect(thumb.page.locator("#toasts")).to_contain_text("The board had just changed")
    thumb.tap("#pile", after=400)
    expect_version(thumb.page, 3)
