import pytest
from django.test import Client

from lobby.access.models import SiteSettings
from lobby.accounts.models import Player
from lobby.matches.opening import Plan, open_table


@pytest.fixture
def table(ada):
    return open_table(ada, Plan(game="whot", players=3, pace="untimed"))


@pytest.fixture
def members_only(db):
    SiteSettings.objects.create(pk=1, is_members_only=True, codes_admit_guests=True)


@pytest.fixture
def sit_down():
    """A new guest's browser and player, seated by posting to this address."""

    def sit(address, name):
        client = Client()
        assert client.post(address, {"guest_name": name}).status_code == 302
        return client, Player.objects.get(pk=client.session["guest"])

    return sit
