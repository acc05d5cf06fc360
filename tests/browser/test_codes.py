from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE, overflow

TV = {"viewport": {"width": 1920, "height": 1080}}
OPEN_A_TABLE = """
from lobby.accounts.models import Player
from lobby.matches.opening import Plan, open_table
table = open_table(Player.objects.get(username="Ada"), Plan(game="whot", players=2))
print(table.id, table.code)
"""


def test_a_guest_sits_down_by_code_and_the_big_screen_follows(server, visit):
    ada = server.session("Ada")
    match_id, code = server.run(OPEN_A_TABLE).split()
    host = visit(f"{server.url}/matches/{match_id}/", ada, SMALL_PHONE)
    screen = visit(f"{server.url}/matches/{match_id}/screen/", ada, TV)
    for page in (host, screen):
        expect(page.locator(".qr")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".short-code")).to_have_text(code)
        expect(page.locator(".short-code span").last).to_be_in_viewport(ratio=0.99)

    guest = visit(f"{server.url}/j/{code.lower()}/", screen=SMALL_PHONE)
    sit = guest.get_by_role("button", name="Join as a guest")
    expect(sit).to_be_in_viewport(ratio=0.99)
    guest.get_by_label("Your name").fill("Anna")
    sit.click()

    expect(screen.locator("#board")).to_be_visible()
    expect(screen.locator("#screen_seats")).to_contain_text("Anna")
    expect(screen.locator(".qr")).to_be_hidden()
    assert overflow(screen) == [0, 0]
