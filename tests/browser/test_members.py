from playwright.sync_api import expect

from tests.browser.chromium import PHONE


def test_the_folded_club_chat_marks_news_and_then_talks_live(server, visit):
    ada, ben = (visit(server.url, server.session(name), PHONE) for name in ("Ada", "Ben"))
    ada.get_by_role("heading", name="Club chat").tap()
    ada.get_by_label("Say something").fill("Thursday at eight?")
    ada.keyboard.press("Enter")

    expect(ben.locator(".chat-news")).to_be_visible()
    ben.get_by_role("heading", name="Club chat").tap()
    expect(ben.locator(".chat-news")).to_be_hidden()
    ben.get_by_label("Say something").fill("I will come")
    ben.keyboard.press("Enter")
    expect(ada.locator("#chat-list")).to_contain_text("I will come")


def test_a_host_invites_by_name_and_sees_the_answers_come(server, visit):
    host, cy, dee = (server.session(name) for name in ("Host", "Cy", "Dee"))
    opened = server.post("/games/whot/", host, against="people", players=4)
    lobby = visit(server.url, cy)
    table = visit(server.url + opened.headers["Location"], host)
    table.locator("#invite-members summary").click()
    table.get_by_label("Names").fill("@cy, DEE")
    table.keyboard.press("Enter")
    expect(table.locator("#kept-seats li")).to_have_count(2)

    table.locator("#invite-members summary").click()
    table.get_by_label("Names").fill("half typed")
    lobby.get_by_role("button", name="Accept").click()
    expect(table.locator("#kept-seats li")).to_have_count(1)
    expect(table.get_by_label("Names")).to_have_value("half typed")

    lobby = visit(server.url, dee)
    expect(lobby.locator("#invitations")).to_be_visible()
    table.get_by_role("button", name="Withdraw the invitation to Dee").click()
    expect(table.locator("#kept-seats")).to_be_hidden()
    expect(lobby.locator("#invitations")).to_be_hidden()
