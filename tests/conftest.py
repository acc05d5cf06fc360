import gc

import pytest

from tests.server import Server
from tests.services import PostgreSQL, Redis

LONGEST_FILES = ("test_every_page.py", "test_gwent_table.py", "test_keyboard.py", "test_faults.py")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all tests that leave it running."""
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A real server that the test may kill."""
    with Server(tmp_path / "site") as running:
        yield running


@pytest.fixture(scope="module")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="Count a skipped test as failed.")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest files start first, or one core would be left to finish them alone."""
    items.sort(key=lambda item: item.path.name not in LONGEST_FILES)


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would look through every module and test again.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _failed_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failed_if_skipped((yield), collector.config)


def _failed_if_skipped(report, config):
    if report.skipped and config.getoption("--fail-on-skip"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped here: {report.longrepr}"
    return report
