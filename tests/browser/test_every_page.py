"""Every page is accessible in both themes, fits a phone, and leaves the console clean.

The addresses are those of `access/routes/`, and the access tests fail on one that is missing there.
"""

import pytest

import games
from tests import pseudo
from tests.browser.chromium import AXE, DESK, PHONE, overflow, serious_faults
from tests.browser.furnishing import LONGEST_NAME, furnish
from tests.lobby.access.routes import PAGES
from tests.lobby.access.walking import SAME_IN_ANY_LANGUAGE, text_of
from tests.server import Server

ROLES = ("seated", "visitor", "staff")
NOWHERE = "/nowhere/"
API_REFERENCE = "/api/v1/docs"
# The rest of axe's rules ask about the markup, which is the same on every screen.
RULES_OF_LOOKS = ("color-contrast", "link-in-text-block", "scrollable-region-focusable")
TYPED = [LONGEST_NAME, "Ben", "Mo", "Hello", "Slow", "A friend", "New deck"]
CSS_CONTENT = """[...document.querySelectorAll("body *")]
  .flatMap((it) => ["::before", "::after"].map((part) => getComputedStyle(it, part).content))
  .filter((content) => content.startsWith('"'))
  .flatMap((content) => content.match(/"[^"]*"/g))"""

# Running tables, replays and collections of cards have tests of their own for this.
IS_PLAIN_PAGE = "!!document.querySelector('.page:not(.collection, .review), .waiting-room')"
CUT_NAMES = """[...document.querySelectorAll(".row-link, .row-link b, .name, .room-seats b")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.textContent)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, browser):
    data = tmp_path_factory.mktemp("furnished")
    pseudo.write(data / "locale")
    with Server(data) as server:
        yield server, furnish(server)


def addresses(furniture):
    """Where the list of routes lets one game stand for all, each game's own."""
    for request in PAGES:
        if not request.startswith("GET "):
            continue
        path = "?".join(request.format(**furniture["things"]).split()[1:])
        yield path
        if path.startswith("/games/whot/"):
            yield from (path.replace("whot", game, 1) for game in games.names())
    yield from (f"/matches/{match_id}/" for match_id in furniture["tables"].values())
    yield f"/matches/{furniture['things']['open']}/"
    yield f"/matches/{furniture['things']['finished']}/"


def pages(server, furniture):
    """Each address that gives a whole page, with the first role to which it does."""
    found = [("/", "visitor"), (NOWHERE, "visitor")]
    for path in dict.fromkeys(addresses(furniture)):
        for role in ROLES:
            answer = server.get(path, Cookie=server.cookie(furniture["sessions"].get(role, "")))
            if answer.status_code == 200 and "<html" in answer.text:
                found.append((path, role))
                break
    return found


def load(page, server, path):
    page.goto(server.url + path)
    if path == API_REFERENCE:  # Its script draws it after the page has loaded.
        page.get_by_role("button", name="Authorize").first.wait_for()


def test_every_page_passes_axe_and_fits_the_screen(site, visit):
    server, furniture = site
    visit.excuse(f"404.*{NOWHERE}")
    browsers = {
        role: visit("about:blank", furniture["sessions"].get(role), PHONE, reduced_motion="reduce")
        for role in ROLES
    }
    for page in browsers.values():
        page.add_init_script(AXE)  # Chromium then compiles it once, and not for each address.
    found, faults = pages(server, furniture), {}
    assert {role for _, role in found} == set(ROLES)
    for path, role in found:
        page = browsers[role]
        for screen, scheme, rules in ((PHONE, "light", ()), (DESK, "dark", RULES_OF_LOOKS)):
            page.set_viewport_size(screen["viewport"])
            page.emulate_media(color_scheme=scheme)
            if screen is PHONE:
                load(page, server, path)
            if (seen := (overflow(page)[0], serious_faults(page, *rules))) != (0, []):
                faults[path, role, scheme] = seen
    assert not faults, "\n".join(f"{where}: {seen}" for where, seen in faults.items())


@pytest.mark.parametrize("language", ["de", pseudo.CODE])
def test_every_page_fits_a_phone_and_scripts_and_styles_add_no_english(site, visit, language):
    server, furniture = site
    visit.excuse(f"404.*{NOWHERE}")
    options = {"screen": PHONE, "locale": language, "reduced_motion": "reduce"}
    browsers = {it: visit("about:blank", furniture["sessions"].get(it), **options) for it in ROLES}
    typed = [*TYPED, *SAME_IN_ANY_LANGUAGE, *map(str, furniture["things"].values())]
    typed += furniture["tables"].values()
    faults = []
    for path, role in pages(server, furniture):
        if path.startswith("/api/"):
            continue
        page = browsers[role]
        load(page, server, path)
        assert page.locator("html").get_attribute("lang") == language, path
        if too_wide := overflow(page)[0]:
            faults.append(f"{path} is {too_wide} px too wide")
        if language == "de" and page.evaluate(IS_PLAIN_PAGE):
            faults += [f"{path} cuts {name}" for name in page.evaluate(CUT_NAMES)]
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            if too_wide := overflow(page)[0]:
                faults.append(f"{path} is {too_wide} px too wide with large text")
        if language == pseudo.CODE:
            text = " ".join([text_of(page.content()), *page.evaluate(CSS_CONTENT)])
            if words := pseudo.unreached(text, typed):
                faults.append(f"{path} has {' '.join(sorted(words))}")
    assert not faults, "\n".join(faults)


def test_the_api_reference_changes_theme_without_a_fade_when_motion_is_reduced(site, visit):
    page = visit("about:blank", reduced_motion="reduce", color_scheme="light")
    load(page, site[0], API_REFERENCE)
    fades = "document.documentElement.classList.add('dark-mode'), document.getAnimations().length"
    assert page.evaluate(fades) == 0


def test_faults_of_markup_and_of_colour_would_be_found(visit):
    page = visit("about:blank")
    page.set_content('<html lang=en><title>T</title><button></button><p style="color:#eee">Faint')
    assert [rule for rule, _ in serious_faults(page)] == ["button-name", "color-contrast"]
    assert [rule for rule, _ in serious_faults(page, *RULES_OF_LOOKS)] == ["color-contrast"]
