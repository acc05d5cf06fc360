"""Logs name the match, and never a secret."""

import pytest
from django.db import OperationalError, connection

import games
from lobby.matches.models import Match
from lobby.refusals import Unavailable
from tests import cast


def test_a_failed_match_is_named_without_its_secret(ada, ben, monkeypatch, caplog):
    match = cast.match(ada, ben)
    monkeypatch.setattr(games.get("whot"), "apply", lambda *_: 1 / 0)

    with pytest.raises(Unavailable):
        cast.move(match, ada, "market")

    stored = Match.objects.get()
    assert match in caplog.text
    assert stored.secret not in caplog.text
    assert stored.restore().dump()["key"] not in caplog.text


@pytest.mark.parametrize("page", ["/accounts/password/reset/key/1-", "/accounts/confirm-email/"])
def test_a_mailed_link_that_fails_is_logged_without_its_key(client, page, caplog):
    def fail(*_):
        raise OperationalError

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        assert client.get(f"{page}hush-hush/").status_code >= 500

    assert f"{page}…/" in caplog.text
    assert "hush-hush" not in caplog.text
