"""Opens the site in Chromium, as different people on different screens."""

import re
import shutil
from contextlib import suppress
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.cast import PASSWORD
from tests.server import cookie_name

DESK = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
# For long tests, since drawing is most of what a move costs.
SMALL_AND_STILL = {
    "screen": {"viewport": {"width": 600, "height": 640}},
    "reduced_motion": "reduce",
}

PATH = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
# With no window to build for each visitor, this opens a page in half the time.
SHELL_PATH = shutil.which("chromium-headless-shell") or PATH
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# With no memory for tiles, pages are laid out, animated and hit-tested, but no pixel is filled in.
# No test looks at one, and without a graphics card they are half of what a page costs.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
PATIENCE = 30_000
# A test can leave a page before its socket has opened.
_LEFT_EARLY = re.compile("WebSocket is closed before the connection is established")
# To be excused where a table closes: its pages may fetch a partial just before they hear of that.
TABLE_IS_GONE = r"status of 404 .*/(matches|challenges)/\w+/\w+/"
# To be excused where a test kills the server, which can cut off any fetch.
SERVER_IS_DOWN = "net::ERR_|WebSocket connection|Failed to fetch|htmx:error"
# A page ignores a press that comes too soon after another, or after an update. Rather than wait,
# each visitor puts the page's clock forward before pressing, as if they had taken a look first.
# The press is dated later still, so that an update between its down and its up counts as seen too.
_LOOK_BEFORE_PRESSING = """{
  let skipped = 0;
  const now = performance.now.bind(performance);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return stamp.call(this) + skipped + 60_000; },
  });
  addEventListener("pointerdown", () => (skipped += 5000), { capture: true });
}"""
# A moment after its socket has opened, a page fetches its partials again. A test that began
# before then would race with that.
_WATCH_SETTLING = """{
  window.fetches = 0;
  const get = fetch;
  window.fetch = (...asked) => {
    const answer = get(...asked);
    const done = () => setTimeout(() => fetches--);
    fetches++;
    answer.then((it) => it.clone().text()).then(done, done);
    return answer;
  };
  const connected = () => setTimeout(() => (window.isConnected = true), 200);
  addEventListener("socket:hello", connected, { capture: true });
}"""
_HAS_SETTLED = """() => document.readyState === "complete"
  && (!document.body.dataset.socket || (window.isConnected && fetches === 0))"""

AXE = Axe().axe_script
# Rules that can find only lesser faults are not run.
_SERIOUS_FAULTS = """async (named) => {
  const isSerious = ({ impact }) => impact !== "minor" && impact !== "moderate";
  const lesser = axe._audit.rules.filter((rule) => !isSerious(rule));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const chosen = named.length ? { runOnly: named } : { rules };
  const options = { ...chosen, resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run(options);
  return violations
    .filter(isSerious)
    .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html }) => html.slice(0, 160))]);
}"""


def launch(playwright, *flags, path=PATH):
    expect.set_options(timeout=PATIENCE)
    return playwright.chromium.launch(executable_path=path, args=[*_QUIET, *flags])


class Visitors:
    """Each call is another person's browser. What their consoles complain of is collected."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.problems = []
        self.excuses = [_LEFT_EARLY]

    def __call__(self, url, session=None, screen=DESK, real_time=False, clock=None, **options):
        """With `real_time`, presses come as quickly as the test makes them. `clock` is a script."""
        context = self.browser.new_context(**screen, **options)
        if not real_time:
            context.add_init_script(clock or _LOOK_BEFORE_PRESSING)
        context.add_init_script(_WATCH_SETTLING)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.problems.append(error.error.stack))
        context.on("console", self._note)
        self.contexts.append(context)
        if session:
            cookie = {"name": cookie_name(urlsplit(url).port), "value": session}
            context.add_cookies([{**cookie, "domain": "127.0.0.1", "path": "/"}])
        page = context.new_page()
        page.goto(url)
        if options.get("java_script_enabled", True):
            page.wait_for_function(_HAS_SETTLED, polling=20)
        return page

    def at(self, scene, name, screen=DESK, **options):
        """The table of a `Server.scene`, as one of its players."""
        return self(scene.url, scene.sessions[name], screen, **options)

    def excuse(self, pattern):
        """From now on, let pass a complaint that the test provokes on purpose."""
        self.excuses.append(re.compile(pattern))

    def close(self):
        for context in self.contexts:
            # Closing a page in the middle of a navigation can hang, and has no timeout.
            for page in context.pages:
                with suppress(Error):
                    page.goto("about:blank")
            context.close()

    def _note(self, message):
        complaint = f"{message.text} at {message.location['url']}"
        is_excused = any(excuse.search(complaint) for excuse in self.excuses)
        if message.type in ("error", "warning", "assert") and not is_excused:
            self.problems.append(complaint)


def sign_up(page, name):
    page.get_by_role("link", name="Sign up").first.click()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url(lambda url: "/signup/" not in url)


def expect_version(page, version):
    expect(page.locator("#stage")).to_have_attribute("data-version", str(version))


def type_move(page, text):
    page.locator("#command-line").fill(text)
    page.locator("#command-line").press("Enter")


def let_animations_end(page):
    """Playwright's own wait takes two equal frames for the end, which a busy machine can fake."""
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter((it) => it.playState === "running")
            .filter((it) => it.effect.getComputedTiming().endTime < 3000)
            .map((it) => it.finished)).then(() => {})"""
    )


def serious_faults(page, *rules):
    """What axe-core finds serious or critical, by all of its rules or by those named."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # A script hears of a new theme or size only with the next frame, and may then start a fade.
    page.evaluate("new Promise(requestAnimationFrame)")
    let_animations_end(page)  # Or it could meet a colour halfway through a fade.
    return page.evaluate(_SERIOUS_FAULTS, rules)


def overflow(page):
    """By how many pixels the page is wider and taller than the screen."""
    return page.evaluate(
        """[document.documentElement.scrollWidth - visualViewport.width,
            document.documentElement.scrollHeight - visualViewport.height].map(Math.round)"""
    )
