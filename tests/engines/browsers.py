"""Firefox and WebKit through Selenium, as Playwright drives neither of Debian's builds."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.server import ROOT

PATIENCE = 60
# Longer than a page ignores presses after a change.
LOOK = 0.9
_PATH = os.pathsep.join([os.environ["PATH"], str(ROOT / ".venv/geckodriver/bin")])
_FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}
# What a page that is changing can answer.
_IN_FLUX = (
    exceptions.JavascriptException,
    exceptions.MoveTargetOutOfBoundsException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
_CONTROL = """
  const pattern = new RegExp(arguments[0], "i");
  const name = (it) =>
    (it.getAttribute("aria-label") ?? it.textContent).replace(/\\s+/g, " ").trim();
  return [...document.querySelectorAll("a, button, summary")]
    .find((it) => it.checkVisibility() && pattern.test(name(it)));
"""


def _program(name):
    return shutil.which(name, path=_PATH) or pytest.skip(f"{name} is not on the PATH.")


def _environment(home, **extra):
    """With nothing of the developer's desktop, such as its display, its bus or its proxy."""
    return {"PATH": _PATH, "HOME": str(home), "LANG": "C.UTF-8", **extra}


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    command += ["-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start."
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    path = _program("WebKitWebDriver")
    # This asks for reduced motion. With no graphics card, each frame is costly.
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    with _display() as display:
        service = webdriver.WebKitGTKService(path, env=_environment(home, DISPLAY=display))
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


class Person:
    """Somebody with a mouse, who presses again when the page has ignored a press."""

    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition, seconds=PATIENCE):
        waiting = WebDriverWait(self.driver, seconds, 0.1, _IN_FLUX)
        return waiting.until(lambda _: condition())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def sees(self, selector):
        script = "return document.querySelector(arguments[0])?.checkVisibility()"
        return self.driver.execute_script(script, selector)

    def control(self, name):
        """The link, button or summary in sight whose name matches, or None."""
        return self.driver.execute_script(_CONTROL, name)

    def mouse(self):
        return ActionChains(self.driver, duration=0)

    def press(self, name, until):
        self.repeat(lambda: self.mouse().click(self._in_sight(name)).perform(), until)

    def repeat(self, gesture, until):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            time.sleep(LOOK)
            with suppress(*_IN_FLUX):
                if until():
                    return
                gesture()
            with suppress(exceptions.TimeoutException):
                self.wait(until, seconds=4)
                return
        pytest.fail(f"Nothing came of it. The page says: {self.find('body').text}")

    def _in_sight(self, name):
        if control := self.control(name):
            return control
        raise exceptions.NoSuchElementException(name)
