"""The quick check of an open socket must end it whenever Django's own check would."""

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.accounts.sessions import cookies_still_stand_for, player_with_cookies
from tests import cast

pytestmark = pytest.mark.django_db

ENDINGS = {
    "signing out": lambda client: client.logout(),
    "expiry": lambda _: Session.objects.update(expire_date=timezone.now()),
    "a new password": lambda _: Player.objects.update(password="another"),
    "a ban": lambda _: Player.objects.update(is_active=False),
    "a lifted ban": lambda _: Player.objects.update(session_version=1),
    "signing in as another": lambda client: client.force_login(Player.objects.latest("pk")),
}


def header_of(client):
    return f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"


def test_a_session_that_stands_costs_one_query(ada, django_assert_num_queries):
    header = header_of(cast.client_of(ada))
    player = player_with_cookies(header)

    with django_assert_num_queries(1):
        assert cookies_still_stand_for(header, player)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_session_that_has_ended_does_not_stand(ada, ben, ending):
    client = cast.client_of(ada)
    header = header_of(client)
    player = player_with_cookies(header)

    ENDINGS[ending](client)

    assert player == ada
    assert not cookies_still_stand_for(header, player)


def test_a_visitor_stays_a_visitor():
    assert cookies_still_stand_for("", None)
