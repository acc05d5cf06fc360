import pytest

from tests import cast
from tests.smtp import smtp  # noqa: F401


@pytest.fixture
def operator(staff):
    return cast.client_of(staff)


@pytest.fixture
def rebrand(operator, django_capture_on_commit_callbacks):
    def rebrand(**fields):
        with django_capture_on_commit_callbacks(execute=True):
            return operator.post("/admin/access/branding/", {"reason": "Ours", **fields})

    return rebrand
