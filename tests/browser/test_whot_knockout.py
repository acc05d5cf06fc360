from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, expect_version, serious_faults
from tests.browser.shedding import click_move

NAMES = ("Ada", "Ben", "Cy", "Dee")
HANDS = [["circle 3", "star 3"], ["star 1", "cross 10"], ["whot", "star 8"], ["square 2"]]
TABLE = {
    "options": {"knockout": True, "doubles": True, "hand_size": 3},
    "position": {"hands": HANDS, "top": "circle 7", "draw": ["cross 3"]},
    "seed": 155,
}
LATER_ROUNDS = [
    *("play cross 3 star 3", "market", "market", "play star 8"),
    *("play circle 3 cross 3", "market", "play whot circle"),
]


def test_four_seats_finish_a_knockout(server, visit):
    scene = server.scene(*NAMES, **TABLE)
    pages = [visit.at(scene, name, SMALL_PHONE, reduced_motion="reduce") for name in NAMES]
    ada, cy = pages[0], pages[2]
    ada.get_by_role("button", name="Circle 3", exact=True).tap()
    ada.get_by_role("button", name="Star 3 on top").tap()
    expect(cy.locator(".counted td:last-child")).to_have_text(["0", "2", "12", "Out 36"])
    expect(cy.locator("#watching")).to_contain_text("You are out, and come 4th.")
    assert serious_faults(cy) == []

    for version, move in enumerate(LATER_ROUNDS, 1):
        expect_version(cy, version)
        page = pages[server.table(scene.id).waiting_for()[0]]
        expect_version(page, version)
        for close in page.locator(".hand-count[open] summary").all():
            close.tap()
        click_move(page, move)
    expect(ada.locator(".ending-body > h2")).to_have_text("You won!")
    expect(cy.locator(".ending-body > h2")).to_have_text("Ada won. You came 4th.")
    assert server.table(scene.id).result == [1, 3, 4, 2]
