import re

import pytest
from playwright.sync_api import expect

from games.gwent.catalogue import card_set
from games.gwent.decks import MIN_CARDS
from tests.browser.chromium import (
    DESK,
    PHONE,
    SMALL_PHONE,
    expect_version,
    let_animations_end,
    overflow,
    serious_faults,
    type_move,
)
from tests.lobby.boards.gwent_cards import BOLT, BOON, MAP, RAIDER, RAISING, STORM, STRIKER

DECKS = [["plain1"] * 6, ["plain2"] * 6]
SIDEWAYS_PHONE = {**PHONE, "viewport": {"width": 844, "height": 390}}


def duel(server, hand, theirs=("plain1",) * 4, **position):
    position = {"hands": [hand, theirs], "decks": DECKS, **position}
    return server.scene("Ada", "Ben", game="gwent", position=position)


def in_hand(page, card):
    return page.locator(f"#hand-{card}-0")


def spot(page, choice):
    return page.locator(f'[data-ui-choice="{choice}"]')


def middle(element):
    """Once it has stopped moving."""
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, element):
        self.page.mouse.move(*middle(element))
        self.page.mouse.down()

    def move(self, element):
        self.page.mouse.move(*middle(element), steps=2)

    def release(self):
        self.page.mouse.up()

    def pick_up(self, card):
        """And carry it to where it cannot be played."""
        self.press(card)
        self.move(self.page.locator("#prompt"))
        expect(self.page.locator(".gw-carried")).to_have_count(1)

    def drag(self, card, to):
        self.pick_up(card)
        self.move(to)
        self.release()


class Finger(Mouse):
    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def press(self, element):
        self._touch("touchStart", middle(element))

    def move(self, element):
        self._touch("touchMove", middle(element))

    def release(self):
        self._touch("touchEnd")

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def version(page):
    return int(page.locator("#stage").get_attribute("data-version"))


def expect_move_since(page, before):
    expect(page.locator("#stage")).not_to_have_attribute("data-version", str(before))


def hold_coin(pointer):
    before = version(pointer.page)
    pointer.press(pointer.page.locator("#gw-coin"))
    expect_move_since(pointer.page, before)
    pointer.release()


def build_deck(page):
    """The cheapest units of a faction's pool that need no choice, two of each."""
    cards = card_set()
    leader = cards.leaders[0]
    units = [
        card
        for card in cards.pool(leader.faction)
        if card.kind == "unit"
        and not any(it.asks_for or it.effect == "scout" for it in card.abilities)
    ]
    chosen = sorted(units, key=lambda card: card.cost)[: MIN_CARDS // 2 + 1]
    page.get_by_role("button", name="Start from nothing").click()
    page.get_by_role("button", name=f"Choose {leader.name}").click()
    for card in chosen:
        page.locator(".card-grid").get_by_role("button", name=f"Add {card.name}").dblclick()
    expect(page.locator("#deck-sheet .gauges b").first).to_have_text(str(2 * len(chosen)))
    return leader, {card.id for card in chosen}


def test_a_player_builds_a_deck_and_plays_a_match_through_with_it(server, visit):
    decks = f"{server.url}/games/gwent/decks/"
    page = visit(decks, server.session("Duellist"), reduced_motion="reduce")
    leader, deck = build_deck(page)
    name = page.locator("h1").inner_text()
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("Deck", exact=True).select_option(label=name)
    page.locator("button[name=against][value=bots]").click()
    page.wait_for_url("**/matches/*/")
    match_id, mouse = page.url.split("/")[-2], Mouse(page)
    expect(page.locator('[data-side="ally"] .gw-leader')).to_have_attribute("value", leader.id)
    page.locator("#gw-mulligan-1").click()
    page.locator("#gw-pick-confirm").click()
    expect(page.locator("#gw-mulligan")).to_contain_text("2 swaps left")

    dragged, outcomes = [], []
    while True:
        expect(page.locator("#stage[data-own-turn], #ending")).to_be_visible()
        if page.locator("#ending").count():
            break
        if page.locator(".gw-outcome[open]").count():
            outcomes.append(page.locator(".gw-outcome b").inner_text())
            page.get_by_text("Continue").click()
        elif page.locator("#gw-keep").count():
            page.locator("#gw-keep").click()
            expect(page.locator("#gw-keep")).to_have_count(0)
        elif len(dragged) < 2 * (len(outcomes) + 1):
            card, before = page.locator(".gw-hand [data-playable]").first, version(page)
            if not dragged:
                mouse.drag(card, page.locator('[data-row="enemy melee"]'))
                expect(page.locator(".gw-carried, .gw-spot")).to_have_count(0)
                assert server.table(match_id).version == before
            dragged.append(card.get_attribute("value"))
            mouse.drag(card, spot(page, "ranged 1"))
            expect_move_since(page, before)
        else:
            hold_coin(mouse)

    sql = "SELECT text FROM matches_move WHERE match_id = ? AND made_by = 'player' ORDER BY number"
    made = [text for (text,) in server.query(sql, match_id)]
    assert [it for it in made if it.startswith("play")] == [f"play {it} ranged 1" for it in dragged]
    assert set(dragged) <= deck
    assert made.count("pass") == len(outcomes) + 1 >= 2
    assert re.search("round 1", outcomes[0], re.IGNORECASE)
    assert server.table(match_id).result is not None


@pytest.mark.parametrize(("screen", "pointing"), [(DESK, Mouse), (SMALL_PHONE, Finger)])
def test_a_drag_opens_a_gap_and_can_be_taken_back_until_its_target(server, visit, screen, pointing):
    rows = [{"melee": ["plain2", "plain3"]}, {"melee": ["plain1", "plain15", STRIKER.id]}]
    scene = duel(server, [STRIKER.id, BOLT.id, "plain4"], rows=rows)
    page = visit.at(scene, "Ada", screen)
    pointer, striker = pointing(page), in_hand(page, STRIKER.id)

    pointer.pick_up(striker)
    pointer.move(spot(page, "melee 2"))
    expect(spot(page, "melee 2")).to_have_attribute("data-ui-aimed", "")
    let_animations_end(page)
    left, gap, right = (middle(page.locator(it))[0] for it in ("#unit-1", ".gw-gap", "#unit-2"))
    assert min(gap - left, right - gap) >= page.locator(".gw-gap").bounding_box()["width"]
    pointer.move(page.locator("#gw-scores"))
    pointer.release()
    expect(page.locator(".gw-gap, .gw-carried, .gw-spot")).to_have_count(0)

    pointer.drag(striker, spot(page, "melee 2"))
    expect(page.locator("[data-ui-target]")).to_have_count(2)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".gw-gap, [data-ui-target]")).to_have_count(0)
    assert server.moves(scene.id) == []

    pointer.drag(striker, spot(page, "melee 2"))
    page.locator("#unit-4").click()
    expect_version(page, 1)
    server.move(scene, "Ben", "pass")
    expect(page.get_by_label("Ben's leader and cards").get_by_text("Passed")).to_be_visible()
    pointer.drag(in_hand(page, BOLT.id), page.locator("#unit-3"))
    expect_version(page, 3)
    hold_coin(pointer)
    assert server.moves(scene.id) == [
        f"play {STRIKER.id} melee 2 target enemy melee 2",
        "pass",
        f"play {BOLT.id} target enemy melee 1",
        "pass",
    ]


def test_a_card_picked_up_off_turn_stays_in_the_air_through_the_opponents_move(server, visit):
    scene = duel(
        server, ["plain5", "plain6"], [BOLT.id, "plain1"], rows=[{"melee": ["plain1"]}, {}]
    )
    server.move(scene, "Ada", "play plain5 melee 2")
    ada = visit.at(scene, "Ada", PHONE)
    in_hand(ada, "plain6").tap()
    expect(ada.get_by_role("dialog")).to_contain_text("It is not your turn.")
    ada.get_by_role("dialog").get_by_role("button", name="Close").tap()

    finger = Finger(ada)
    finger.pick_up(in_hand(ada, "plain6"))
    expect(ada.locator(".gw-spot")).to_have_count(0)
    server.move(scene, "Ben", f"play {BOLT.id} target enemy melee 1")
    expect_version(ada, 2)
    finger.move(spot(ada, "melee 2"))
    finger.release()
    expect_version(ada, 3)
    assert server.moves(scene.id)[-1] == "play plain6 melee 2"


def test_a_slip_on_the_coin_does_not_pass(server, visit):
    scene = duel(server, ["plain5", "plain6"])
    page = visit.at(scene, "Ada", SMALL_PHONE)
    # The page's animations stand still, so that however slow the machine, no hold is a long one.
    finger, coin = Finger(page), page.locator("#gw-coin")
    finger.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    finger.press(coin)
    expect(coin.locator("svg")).to_have_css("opacity", "1")
    finger.move(page.locator("#prompt"))
    expect(coin.locator("svg")).to_have_css("opacity", "0")
    finger.release()
    finger.press(coin)
    finger.release()
    assert coin.locator("circle").evaluate("ring => ring.getAnimations().length") == 0
    type_move(page, "play plain5 melee 1")
    expect_version(page, 1)
    assert server.moves(scene.id) == ["play plain5 melee 1"]


def test_taps_play_every_kind_of_card_and_a_crowded_row_asks_twice(server, visit):
    hand = ["plain5", STORM.id, MAP.id, RAISING.id]
    rows = [{"melee": ["plain1"] * 8}, {"melee": ["plain15"] * 9}]
    scene = duel(
        server, hand, [], rows=rows, graveyards=[["plain7"], []], leaders=[RAIDER.id, None]
    )
    page = visit.at(scene, "Ada", SMALL_PHONE, reduced_motion="reduce")

    in_hand(page, "plain5").tap()
    spot(page, "melee 4").tap()
    expect(page.locator(".gw-guide")).to_contain_text("Play Plain 5 here?")
    spot(page, "melee 5").tap()
    assert server.moves(scene.id) == []
    confirm = page.locator("#gw-confirm")
    steps = [
        [confirm],
        [page.locator("#gw-leader-0"), spot(page, "enemy melee 3"), confirm],
        [in_hand(page, STORM.id), spot(page, "enemy ranged")],
        [in_hand(page, RAISING.id), spot(page, ""), spot(page, "graveyard plain7"), confirm],
        [in_hand(page, MAP.id), spot(page, "")],
        [page.locator("#gw-choose-1"), page.locator("#gw-pick-confirm")],
    ]
    for number, taps in enumerate(steps, 1):
        for element in taps:
            element.tap()
        expect_version(page, number)
    assert server.moves(scene.id) == [
        "play plain5 melee 5",
        "leader target enemy melee 3",
        f"play {STORM.id} target enemy ranged",
        f"play {RAISING.id} target graveyard plain7",
        f"play {MAP.id}",
        "choose plain1",
    ]


def test_the_keyboard_places_aims_cancels_passes_and_swaps(server, visit):
    rows = [{"melee": ["plain2"]}, {"melee": ["plain14", "plain15"]}]
    scene = duel(server, [STRIKER.id, "plain1"], [], rows=rows)
    page = visit.at(scene, "Ada", reduced_motion="reduce")
    focused = page.locator(":focus")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    in_hand(page, "plain1").focus()
    press("ArrowRight", "Enter", "ArrowDown")
    expect(focused).to_have_accessible_name("Your ranged row, place 1")
    assert serious_faults(page) == []
    press("Escape")
    expect(in_hand(page, STRIKER.id)).to_be_focused()
    press("Enter", "ArrowRight")
    expect(focused).to_have_accessible_name("Your melee row, place 2, after Plain 2")
    press("Enter", "Tab")
    expect(focused).to_have_accessible_name("Plain 15, strength 15")
    press("Enter")
    expect_version(page, 1)
    expect(in_hand(page, "plain1")).to_be_focused()

    page.get_by_role("button", name="Pass", exact=True).focus()
    press("Enter")
    expect(focused).to_have_text("Play on")
    assert serious_faults(page) == []
    press("Tab", "Enter")
    expect(focused).to_contain_text("Continue")
    assert serious_faults(page) == []
    press("Enter")
    expect(page.locator("#gw-mulligan-1")).to_be_focused()
    assert serious_faults(page) == []
    press("Enter")
    expect_version(page, 3)
    expect(page.locator("#gw-mulligan-1")).to_be_focused()
    played = f"play {STRIKER.id} melee 2 target enemy melee 2"
    assert server.moves(scene.id) == [played, "pass", "mulligan plain1"]


def test_both_players_swap_at_once_after_seeing_the_rounds_outcome(server, visit):
    scene = duel(server, ["plain5"], ["plain4"], rows=[{"melee": ["plain9"]}, {}])
    ada, ben = visit.at(scene, "Ada"), visit.at(scene, "Ben", SMALL_PHONE)
    type_move(ada, "pass")
    expect_version(ben, 1)
    type_move(ben, "pass")
    expect(ben.get_by_text("Ada won round 1 9 to 0")).to_be_visible()
    ada.get_by_text("Continue").click()
    expect(ada.locator("#unit-1")).to_be_hidden()
    ada.get_by_role("button", name="Swap Plain 5").click()
    ada.locator("#gw-pick-confirm").click()
    expect_version(ben, 3)
    expect(ben.locator("#unit-1")).to_be_visible()
    ben.get_by_text("Continue").tap()
    ben.get_by_role("button", name="Swap Plain 4").tap()
    ben.locator("#gw-pick-confirm").tap()
    expect_version(ada, 4)
    expect(ada.locator("#gw-mulligan")).to_contain_text("2 swaps left")
    expect(ben.locator("#gw-mulligan")).to_contain_text("2 swaps left")


def covers_the_board(page):
    return page.evaluate(
        "document.elementFromPoint(innerWidth / 3, innerHeight / 2).closest('#ending') !== null"
    )


@pytest.mark.parametrize(("last_move", "is_held_back"), [("pass", True), ("forfeit", False)])
def test_the_result_waits_while_the_last_round_is_shown(server, visit, last_move, is_held_back):
    scene = duel(server, ["plain5"], ["plain4"], decks=[[], []], rows=[{"melee": ["plain9"]}, {}])
    for name, move in ("Ada", "pass"), ("Ben", "pass"), ("Ada", "play plain5 melee 1"):
        server.move(scene, name, move)
    page = visit.at(scene, "Ada")
    # The page's animations stand still, so that however slow the machine, the wait is not over.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    server.move(scene, "Ben", last_move)
    expect(page.locator("#ending summary")).to_be_focused()
    assert covers_the_board(page) != is_held_back
    assert page.locator(".gw-outcome", has_text="You won round 2").is_visible() == is_held_back

    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    let_animations_end(page)
    assert covers_the_board(page)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_spectator_sees_blows_boosts_and_deaths_as_they_happen(server, visit, motion):
    scene = duel(server, [BOLT.id, "plain1"], [BOON.id], rows=[{}, {"melee": ["plain1", "plain9"]}])
    watcher = visit(scene.url, reduced_motion=motion)
    watcher.evaluate(
        """() => {
            window.shown = [];
            const note = ({ addedNodes }) => addedNodes.forEach((it) => shown.push(it.textContent));
            const observer = new MutationObserver((changes) => changes.forEach(note));
            observer.observe(document.getElementById("gw-layer"), { childList: true });
        }"""
    )
    server.move(scene, "Ada", f"play {BOLT.id} target enemy melee 1")
    expect_version(watcher, 1)
    server.move(scene, "Ben", f"play {BOON.id} target ally melee 1")
    expect_version(watcher, 2)
    expect(watcher.locator("#gw-layer > *")).to_have_count(0)
    shown = " ".join(watcher.evaluate("shown"))
    assert re.search(rf"{BOLT.name}.*−1.*Plain 1.*{BOON.name}.*\+\d", shown)


def test_any_card_is_enlarged_with_its_keywords_even_in_a_graveyard(server, visit):
    rows = [{}, {"melee": [{"card": "plain5", "strength": 2}]}]
    scene = duel(server, [STRIKER.id], rows=rows, graveyards=[[], [BOLT.id]])
    page = visit.at(scene, "Ada", color_scheme="dark", reduced_motion="reduce")
    reader = page.locator(".gw-reader")
    in_hand(page, STRIKER.id).hover()
    expect(page.locator(".gw-peek")).to_contain_text("No effect touches a hero")
    page.locator("#unit-1").click()
    expect(reader).to_contain_text("strength 2, hurt from 5")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Ben's graveyard, 1 card").click()
    page.get_by_role("button", name=BOLT.name).click()
    expect(reader).to_contain_text("Lower a unit's strength")
    assert serious_faults(page) == []
    reader.get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name=BOLT.name)).to_be_visible()


def test_full_rows_and_a_full_hand_fit_every_screen(server, visit):
    full = {"melee": ["plain15"] * 9, "ranged": [{"card": "plain9", "strength": 24}] * 9}
    hand = [f"plain{strength}" for strength in range(1, 10)] + [BOLT.id]
    scene = duel(server, hand, rows=[full, full], leaders=[RAIDER.id] * 2)
    desk, phone = (visit.at(scene, "Ada", it, reduced_motion="reduce") for it in (DESK, PHONE))
    for page, screen in (desk, DESK), (phone, PHONE), (phone, SIDEWAYS_PHONE), (phone, SMALL_PHONE):
        page.set_viewport_size(screen["viewport"])
        hidden = page.locator(".gw-face > b:visible, .gw-total, .gw-row-head b").evaluate_all(
            """(figures) => figures.filter((figure) => {
                const box = figure.getBoundingClientRect();
                const board = document.getElementById("board").getBoundingClientRect();
                const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                const top = document.elementFromPoint(x, y);
                const isInside = box.left >= board.left && box.right <= board.right
                    && box.top >= board.top && box.bottom <= board.bottom;
                return !isInside || !(top.contains(figure) || figure.contains(top));
            }).map((figure) => figure.parentElement.textContent)"""
        )
        assert hidden == []
        expect(page.locator(".gw-face > b:visible")).to_have_count(4 * 9 + 9)
        assert overflow(page) == [0, 0]
    assert serious_faults(phone) == []
    in_hand(phone, "plain1").tap(position={"x": 10, "y": 40})
    expect(phone.get_by_role("dialog")).to_contain_text("Both of your rows are full.")


def test_a_phone_shows_every_name_and_the_hands_texts_whole(server, visit):
    row = ["bone-collector", "the-pale-reaper", "quartermaster"] * 3
    hand = ["bone-collector", "pikeman", "foxglove", "thunderbolt", "reef-shark"] * 2
    position = {"hands": [hand, ["plain1"]], "rows": [{"melee": row}, {}]}
    name = "Wolfgang_Amadeus_Moz"
    scene = server.scene(name, "Ben", game="gwent", position=position)
    page = visit.at(scene, name, SMALL_PHONE, locale="de-DE", reduced_motion="reduce")
    words = page.locator(".gw-units .gw-name, .gw-hand :is(.gw-name, .gw-text), .gw-who b")
    expect(words).to_have_count(9 + 2 * 10 + 2)
    for screen, text_size in (SMALL_PHONE, 16), (SIDEWAYS_PHONE, 16), (SMALL_PHONE, 32):
        page.set_viewport_size(screen["viewport"])
        page.evaluate(f"document.documentElement.style.fontSize = '{text_size}px'")
        cut = words.evaluate_all(
            """(all) => all.filter((it) => {
                const box = it.getBoundingClientRect();
                const table = document.getElementById("gwent").getBoundingClientRect();
                const isCut = it.scrollWidth > it.clientWidth + 1
                    || it.scrollHeight > it.clientHeight + 4;
                return !box.height || isCut || box.right > table.right || box.bottom > table.bottom;
            }).map((it) => it.textContent)"""
        )
        assert cut == [], (screen, text_size)


def test_every_move_is_a_form_without_scripts(server, visit):
    rows = [{"melee": ["plain2"]}, {"melee": ["plain14", "plain15"]}]
    scene = duel(server, [STRIKER.id, "plain1"], [], rows=rows, leaders=[RAIDER.id, None])
    page = visit.at(scene, "Ada", SMALL_PHONE, java_script_enabled=False)
    sheet = page.get_by_role("dialog")

    in_hand(page, STRIKER.id).tap()
    sheet.get_by_label("Place").select_option(label="the melee row, at the right end")
    sheet.get_by_label("Target").select_option(label="the enemy Plain 15 (melee 2)")
    sheet.get_by_role("button").tap()
    expect_version(page, 1)
    page.locator("#gw-leader-0").tap()
    sheet.get_by_role("button").tap()
    expect_version(page, 2)
    page.locator("#gw-coin").tap()
    sheet.get_by_role("button", name="Pass the round").tap()
    page.get_by_text("Continue").tap()
    page.locator("#gw-mulligan-1").tap()
    sheet.get_by_role("button", name="Swap Plain 1").tap()
    expect_version(page, 4)
    page.get_by_role("button", name="Keep hand").tap()
    expect_version(page, 5)
    played = f"play {STRIKER.id} melee 2 target enemy melee 2"
    aimed = "leader target enemy melee 1"
    assert server.moves(scene.id) == [played, aimed, "pass", "mulligan plain1", "keep"]
    page.locator("#gw-leader-0").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text(RAIDER.name)
