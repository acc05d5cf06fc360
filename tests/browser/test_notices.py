import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.chromium import (
    PATH,
    PATIENCE,
    PHONE,
    overflow,
    serious_faults,
)
from tests.lobby.notifications.outside import Browser, Service
from tests.server import Server

# The one step that would reach a real push service.
SUBSCRIBE_ON_LOOPBACK = """
    const { endpoint, ...keys } = %s;
    const subscription = { toJSON: () => ({ endpoint, keys }) };
    PushManager.prototype.getSubscription = async () => (localStorage.pushes ? subscription : null);
    PushManager.prototype.subscribe = async () => (localStorage.pushes = 1) && subscription;
"""
LOSE_THE_SUBSCRIPTION = """({ endpoint, ...keys }) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
}"""
# Chromium may drop a notification if asked for the list while it is showing one.
NOTE_WHEN_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...it) => show(...it).then(() => (self.hasShown = true));
}"""
SHOWN = """navigator.serviceWorker.ready
    .then((worker) => worker.getNotifications())
    .then((shown) => shown.map(({ title, data }) => [title, data]))"""


def wait_until(page, look):
    for _ in range(PATIENCE // 100):
        if found := look():
            return found
        page.wait_for_timeout(100)
    raise AssertionError("It never happened.")


@pytest.fixture(scope="module")
def chromium_path():
    """The headless shell shows no notifications and installs nothing."""
    return PATH


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notices")
    with Service() as service, Server(folder, TABLETOP_NOTICE_HOSTS=service.url) as server:
        yield SimpleNamespace(server=server, service=service)


def test_the_bell_counts_live_and_leaves_out_what_a_table_showed(site, visit):
    scene = site.server.scene("Ada", "Ben", position=cast.SHORT_GAME)
    lobby = visit(site.server.url, scene.sessions["Ben"], PHONE)
    bell = lobby.locator("#bell")
    expect(bell).to_have_accessible_name("Notices, 1 new")
    table = visit.at(scene, "Ben")
    expect(bell).to_have_accessible_name("Notices")
    table.close()

    site.server.move(scene, "Ada", "forfeit")
    expect(bell).to_have_accessible_name("Notices, 1 new")
    bell.click()
    expect(lobby.locator(".notice.new")).to_contain_text("You won Whot with Ada.")
    assert serious_faults(lobby) == []


def test_push_is_turned_on_and_shown_by_a_worker_that_caches_nothing(site, visit):
    session = site.server.scene("Cy", "casual").sessions["Cy"]
    options = {"permissions": ["notifications"], "timezone_id": "Africa/Lagos"}
    page = visit(site.server.url, session, PHONE, **options)
    phone = Browser(f"{site.service.url}/phone")
    page.add_init_script(SUBSCRIBE_ON_LOOPBACK % json.dumps(phone.subscription))
    page.goto(f"{site.server.url}/notices/settings/")
    expect(page.get_by_text("in Africa/Lagos time")).to_be_visible()

    page.get_by_role("button", name="Turn on for this device").click()
    expect(page.get_by_text("This device", exact=True)).to_be_visible()
    page.get_by_role("button", name="Test Chrome").click()
    expect(page.get_by_text("The test was sent.")).to_be_visible()
    assert (serious_faults(page), overflow(page)[0]) == ([], 0)

    tools = page.context.new_cdp_session(page)
    workers = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: workers.extend(it["registrations"])
    )
    tools.send("ServiceWorker.enable")
    wait_until(page, lambda: workers)
    [request] = site.service.take()
    push = {
        "origin": site.server.url,
        "registrationId": workers[0]["registrationId"],
        "data": json.dumps(phone.decrypt(request)),
    }
    [worker] = wait_until(page, lambda: page.context.service_workers)
    worker.evaluate(NOTE_WHEN_SHOWN)
    tools.send("ServiceWorker.deliverPushMessage", push)
    wait_until(page, lambda: worker.evaluate("self.hasShown"))
    assert page.evaluate(SHOWN) == [["A test notice", f"{site.server.url}/notices/"]]
    assert page.evaluate("caches.keys()") == []
    hindrances = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {hindrance["errorId"] for hindrance in hindrances} <= {"in-incognito"}


@pytest.mark.parametrize("is_told", [True, False], ids=["by the browser's event", "at a visit"])
def test_a_changed_push_subscription_is_renewed(site, visit, is_told):
    name = "Dee" if is_told else "Eve"
    session = site.server.scene(name, "casual").sessions[name]
    page = visit(site.server.url, session, PHONE, permissions=["notifications"])
    old, new = Browser(f"{site.service.url}/old"), Browser(f"{site.service.url}/new")
    page.add_init_script(SUBSCRIBE_ON_LOOPBACK % json.dumps(old.subscription))
    page.goto(f"{site.server.url}/notices/settings/")
    page.get_by_role("button", name="Turn on for this device").click()
    expect(page.get_by_text("This device", exact=True)).to_be_visible()

    [worker] = wait_until(page, lambda: page.context.service_workers)
    worker.evaluate(LOSE_THE_SUBSCRIPTION, new.subscription)
    if is_told:
        worker.evaluate("dispatchEvent(new ExtendableEvent('pushsubscriptionchange'))")
    else:
        page.evaluate("sessionStorage.clear()")
        page.reload()
    known = "fetch('/notices/devices/renew/').then((it) => it.json())"
    wait_until(page, lambda: page.evaluate(known)["endpoint"].endswith("/new"))
    page.get_by_role("button", name="Test Chrome").click()
    expect(page.get_by_text("The test was sent.")).to_be_visible()
    assert [new.decrypt(it)["title"] for it in site.service.take()] == ["A test notice"]
