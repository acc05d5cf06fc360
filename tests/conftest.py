import gc
import shutil
import subprocess
import sys

import pytest

from lobby.languages import active
from tests import pseudo
from tests.server import Server
from tests.services import PostgreSQL, Redis

LONGEST_FILES = ("test_every_page.py", "test_gwent_table.py", "test_keyboard.py", "test_faults.py")
NOT_QUICK = "It starts another program, so `make test` runs it."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real server for a file's tests. One for all would pass names and ratings between files."""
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


@pytest.fixture
def pseudo_language(settings):
    """The code of a language that the site has for this test."""
    folder = settings.DATA_FOLDER / "locale"
    pseudo.write(folder)
    active.available.cache_clear()
    yield pseudo.CODE
    shutil.rmtree(folder)
    active.available.cache_clear()


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="Count a skipped test as failed.")
    parser.addoption("--quick", action="store_true", help="Skip tests that start another program.")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path == config.rootpath / "tests/browser":
        return True
    return None


@pytest.fixture(scope="session", autouse=True)
def _quick_tests_start_no_program(pytestconfig):
    """Told by what a test does, so that none needs a mark. A snippet of Python is quick enough."""
    start = subprocess.Popen.__init__

    def start_only_a_snippet(process, args, *others, **options):
        if list(args[:-1]) != [sys.executable, "-c"]:
            pytest.skip(NOT_QUICK)
        start(process, args, *others, **options)

    with pytest.MonkeyPatch.context() as monkeypatch:
        if pytestconfig.getoption("--quick"):
            monkeypatch.setattr(subprocess.Popen, "__init__", start_only_a_snippet)
        yield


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
    is_forbidden = config.getoption("--fail-on-skip") and NOT_QUICK not in str(report.longrepr)
    if report.skipped and is_forbidden:
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped here: {report.longrepr}"
    return report
