"""Makes any move on a board's own controls with nothing but keys. Scripts here only look."""

import re
from collections import Counter

from playwright.sync_api import expect

MOST_PRESSES = 120
ARROWS = ("ArrowRight", "ArrowLeft")

_WHERE = """(selector) => {
  const [focused, wanted] = [document.activeElement, [...document.querySelectorAll(selector)]];
  if (wanted.includes(focused)) return "here";
  const next = wanted.find((element) => element.checkVisibility());
  if (!next) return "nowhere";
  const isBefore = focused.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBefore ? "before" : "after";
}"""
# This listener comes last, so the page's own have then finished with the update.
_NOTE_UPDATES = """document.addEventListener(
  "board:after", ({ detail }) => (document.documentElement.dataset.shown = detail.to))"""
_HAS_FOCUS = """() => {
  const focused = document.activeElement;
  return focused.matches("#stage :focus-visible") && focused.checkVisibility();
}"""


class Keyboard:
    def __init__(self, page):
        self.page = page
        page.evaluate(_NOTE_UPDATES)

    def make(self, move):
        self.use(self.lead_up_to(move))

    def lead_up_to(self, move):
        """Does all but the last step of a move, and returns the control that makes it."""
        raise NotImplementedError

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def reach(self, selector, forwards="Tab", backwards="Shift+Tab"):
        for _ in range(MOST_PRESSES):
            where = self.page.evaluate(_WHERE, selector)
            if where == "here":
                return
            assert where != "nowhere", f"{selector} is not showing."
            self.press(forwards if where == "after" else backwards)
        raise AssertionError(f"The keys never reach {selector}. They end on {self.focused}.")

    def use(self, selector, key="Enter"):
        self.reach(selector)
        self.press(key)

    def wait_for(self, version):
        expect(self.page.locator("html")).to_have_attribute("data-shown", str(version))

    def shows(self, selector):
        return self.page.locator(selector).first.is_visible()

    @property
    def has_focus(self):
        """Whether the focus is on something that can be seen at the table."""
        return self.page.evaluate(_HAS_FOCUS)

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.outerHTML.slice(0, 160)")


def button(move):
    return f'#board button[name=move][value="{move}"]'


def amounts(text):
    return {resource: int(count) for count, resource in re.findall(r"(\d+) (\w+)", text)}


class SheddingKeyboard(Keyboard):
    def lead_up_to(self, move):
        if move.endswith(" last"):
            self.use("#announce", "Space")
        wanted = button(move.removesuffix(" last"))
        picker = self.page.locator(wanted).first.evaluate("it => it.closest('[popover]')?.id")
        self.reach("#stock, .hand button")
        self.reach(f'.hand [popovertarget="{picker}"]' if picker else wanted, *ARROWS)
        if picker:
            self.press("Enter")
        return wanted


class GwentKeyboard(Keyboard):
    def lead_up_to(self, move):
        if self.shows(".gw-outcome[open] summary"):
            self.use(".gw-outcome summary")
        stem, _, target = move.partition(" target ")
        verb, *words = stem.split()
        if verb == "pass":
            self.use("#gw-coin")
        if verb in ("mulligan", "choose"):
            return f'[data-pick="{move}"]'
        if verb not in ("play", "leader"):
            return button(move)
        self.use(f'[data-playable][data-opening="{" ".join([verb, *words[:1]])}"]')
        place = " ".join(words[1:])
        if target and (place or target.startswith("graveyard")):
            self.use(f'[data-ui-choice="{place}"]')
        return f'[data-ui-choice="{target or place}"]'


class CatanKeyboard(Keyboard):
    def lead_up_to(self, move):
        match move.split():
            case ["build", kind, *at]:
                if self.shows(f"#catan-build-{kind}:not([open])"):
                    self.use(f"#catan-build-{kind} summary")
                self.use(f'#catan-spots-{kind} [data-at="{" ".join(at)}"]')
            case ["robber", at, *_]:
                self.use(f'#catan-spots-robber [data-at="{at}"]')
            case ["buy", "card"]:
                self.use("#catan-buy")
            case ["bank", give, "for", take]:
                self._open_trade("#catan-with-bank")
                self._choose(f"#catan-pay-{give}", "#catan-pay input")
                return f"#catan-receive-{take}"
            case ["offer", *_]:
                self._open_trade("#catan-with-players")
                for side, goods in zip(("give", "take"), move.split(" for "), strict=True):
                    self._count(side, amounts(goods))
                return "#catan-propose"
            case ["discard", *_]:
                self._count("discard", amounts(move))
                return "#catan-discard-send"
            case ["play", "monopoly", resource]:
                self.use("#catan-developments")
                return f'#catan-play-monopoly [value="{resource}"]'
            case ["play", card, *resources]:
                self.use("#catan-developments")
                if resources:
                    self._count(card, Counter(resources))
                return f"#catan-play-{card} .primary"
        return button(move)

    def _open_trade(self, partner):
        if not self.shows("#catan-composer"):
            self.use("#catan-trade summary")
        self._choose(partner, "[name=catan-partner]")

    def _choose(self, radio, group):
        self.reach(group)
        self.reach(radio, *ARROWS)
        self.press("Space")

    def _count(self, side, wanted):
        lists = self.page.locator(f'select[id^="catan-{side}-"]')
        for name, count in lists.evaluate_all("all => all.map(it => [it.id, it.selectedIndex])"):
            if steps := wanted.get(name.split("-")[2], 0) - count:
                self.reach(f"#{name}")
                self.press(*["ArrowDown" if steps > 0 else "ArrowUp"] * abs(steps))
