import pytest

from tests.server import Server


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
