"""A thumb on a phone, on a page whose clock only the test moves."""

from tests.browser.chromium import SMALL_PHONE

# So the time between two taps is the same on a busy machine as on an idle one.
_STOP_THE_CLOCK = """{
  window.clock = 0;
  performance.now = () => clock;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
}"""
# The point of an element, nearest to its middle, that nothing else covers.
_FREE_POINT = """(element) => {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const parts = [0.5, 0.3, 0.7, 0.15, 0.85];
  const points = parts.flatMap((down) => parts.map((at) => [x + width * at, y + height * down]));
  return points.find((point) => element.contains(document.elementFromPoint(...point)));
}"""
A_LOOK = 2000


class Thumb:
    def __init__(self, visit, url, session):
        self.page = visit(url, session, SMALL_PHONE, clock=_STOP_THE_CLOCK, reduced_motion="reduce")
        self.devtools = self.page.context.new_cdp_session(self.page)

    def wait(self, milliseconds=A_LOOK):
        self.page.evaluate("(time) => (clock += time)", milliseconds)

    def let_answers_come(self):
        self.page.wait_for_function("() => fetches === 0")

    def find(self, selector):
        """Where to touch the first such thing in sight."""
        point = self.page.locator(selector).filter(visible=True).first.evaluate(_FREE_POINT)
        assert point, f"{selector} is covered."
        return point

    def middle(self, selector):
        """Whatever lies over it."""
        box = self.page.locator(selector).bounding_box()
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    def sees(self, selector):
        return self.page.locator(selector).filter(visible=True).count() > 0

    def tap_at(self, point, after=A_LOOK):
        self.wait(after)
        self.page.touchscreen.tap(*point)

    def tap(self, *selectors, after=A_LOOK):
        """One after another. Gives the last point touched."""
        for selector in selectors:
            point = self.find(selector)
            self.tap_at(point, after)
        return point

    def tap_twice(self, selector, *, then, gap=200):
        """The second tap waits until the first has brought what `then` selects."""
        point = self.tap(selector)
        self.page.locator(then).wait_for()
        self.tap_at(point, gap)

    def put_down(self, point):
        self.wait()
        self._send("touchStart", [{"x": point[0], "y": point[1]}])

    def lift(self, after):
        self.wait(after)
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
