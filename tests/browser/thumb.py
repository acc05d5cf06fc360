"""A finger on a page that was opened with `real_time`."""

import time

# Longer than the page waits after a change, a tap or a move.
A_LOOK = 850


class Thumb:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def aim(self, target):
        """Takes a look, and gives the middle of what a selector finds. A point stays as it is."""
        if not isinstance(target, str):
            return target
        self.page.locator(target).wait_for()
        self.page.wait_for_timeout(A_LOOK)
        box = self.page.locator(target).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, *targets):
        for target in targets:
            self._tap(self.aim(target), time.time())

    def tap_twice(self, target, *, gap=0.2, then=None):
        """The second tap is dated, so that no busy machine draws the two apart.

        With `then`, it waits until the first has brought that.
        """
        point, start = self.aim(target), time.time()
        self._tap(point, start)
        if then:
            self.page.locator(then).wait_for()
        self.page.wait_for_timeout(gap * 1000)
        self._tap(point, start + gap)

    def down(self, target):
        self._touch("touchStart", [self.aim(target)], time.time())

    def up(self):
        self._touch("touchEnd", [], time.time())

    def _tap(self, point, at):
        self._touch("touchStart", [point], at)
        self._touch("touchEnd", [], at + 0.02)

    def _touch(self, kind, points, at):
        touch = {"type": kind, "touchPoints": points, "timestamp": at}
        self.devtools.send("Input.dispatchTouchEvent", touch)
