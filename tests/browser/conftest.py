import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium


@pytest.fixture(scope="module")
def chromium_path():
    return chromium.SHELL_PATH


# Playwright keeps an event loop running in this thread, and Django's ORM refuses to work beside
# one. So the browser must be gone before a module that uses the ORM begins.
@pytest.fixture(scope="module")
def browser(chromium_path):
    if chromium_path is None:
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright, chromium.NO_PIXELS, path=chromium_path)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser):
    visitors = chromium.Visitors(browser)
    yield visitors
    visitors.close()
    assert not visitors.problems, "\n".join(visitors.problems)
