from datetime import UTC, datetime

import pytest
from django.test import Client

from lobby.access.models import Penalty, Sanction
from lobby.accounts.models import Player
from lobby.chat.models import Line
from tests import cast

NOON = datetime(2030, 1, 10, 12, tzinfo=UTC)


def browsing(player, zone):
    client = cast.client_of(player) if player else Client()
    client.cookies["time_zone"] = zone
    return client


def zone_of(player):
    return Player.objects.get(pk=player.pk).time_zone


def test_the_zone_follows_the_browser_until_one_is_chosen(ada):
    night = {"night_from": 23, "night_until": 8}
    browsing(ada, "Africa/Lagos").get("/")
    assert zone_of(ada) == "Africa/Lagos"

    browsing(ada, "Africa/Lagos").post("/accounts/time/", {"time_zone": "UTC", **night})
    browsing(ada, "Asia/Tokyo").get("/")
    assert zone_of(ada) == "UTC"

    browsing(ada, "Asia/Tokyo").post("/accounts/time/", night, follow=True)
    assert zone_of(ada) == "Asia/Tokyo"


@pytest.mark.parametrize("zone", ["Etc/Unknown", "undefined", "Europe", ""])
def test_a_zone_that_the_site_does_not_know_changes_nothing(ada, zone):
    assert browsing(ada, zone).get("/").status_code == 200
    assert zone_of(ada) == "UTC"


def test_a_guest_has_their_zone_from_their_first_turn(db):
    browsing(None, "Asia/Calcutta").post("/games/whot/", {"against": "bots"})
    assert Player.objects.get(is_guest=True).time_zone == "Asia/Calcutta"


def test_each_reader_gets_the_chat_in_their_own_zone(ada, ben):
    match = cast.match(ada, ben)
    cast.client_of(ada).post(f"/matches/{match}/chat/", {"text": "Hello"})
    Line.objects.update(said_at=NOON)
    for reader, zone, shown in ((ada, "Asia/Tokyo", "21:00"), (ben, "America/Lima", "07:00")):
        assert f'10 Jan, {shown}"' in browsing(reader, zone).get(f"/matches/{match}/").text


def test_a_player_is_told_of_a_ban_in_their_own_zone(ada):
    ada.time_zone = "Asia/Tokyo"
    ban = Sanction(player=ada, penalty=Penalty.BAN, ends_at=NOON)
    assert "until 10 January 2030, 21:00 JST" in ban.in_words()
