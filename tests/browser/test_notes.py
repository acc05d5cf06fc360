from playwright.sync_api import expect

from tests.lobby.replays import dealt


def open_notes(page):
    page.evaluate("document.getElementById('notes-sheet').showPopover()")
    return page.get_by_role("textbox", name="My notes")


def test_notes_typed_on_two_devices_are_merged_and_can_then_be_edited(server, visit):
    match = dealt.scene(server, "Ada", "Ben", moves=0)
    phone, laptop = visit(*match), visit(*match)
    with phone.expect_response("**/notes/"):
        open_notes(phone).fill("No stars")

    notes = open_notes(laptop)
    notes.fill("Holds a 2")
    expect(notes).to_have_value("Holds a 2\nNo stars")

    notes.fill("No stars\nHolds a 5")
    laptop.locator("#notes-sheet").get_by_role("button", name="Save").click()
    expect(notes).to_be_hidden()
    phone.reload()
    expect(open_notes(phone)).to_have_value("No stars\nHolds a 5")
