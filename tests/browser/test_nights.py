from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.chromium import PHONE


def zone_where_it_is(hour):
    ahead = (hour - datetime.now(UTC).hour + 12) % 24 - 12
    return f"Etc/GMT{-ahead:+}"  # These names have their signs the other way round.


def test_the_countdown_stands_still_in_the_night_of_the_players_browser(server, visit):
    scene = server.scene("Ada", "Ben", pace="turn", turn_seconds=3600, stops_at_night=True)
    page = visit(server.url, scene.sessions["Ben"], PHONE, timezone_id=zone_where_it_is(2))
    page.goto(scene.url)
    server.move(scene, "Ada", "market")

    expect(page.locator("#clock")).to_have_attribute("data-ui-night", "stopped until 08:00")
    expect(page.locator("#clock")).to_have_text("1h 0m")
