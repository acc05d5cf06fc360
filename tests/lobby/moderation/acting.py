"""Using the desk as its pages do."""

from django.test import Client

from lobby.access import restrictions
from lobby.access.models import Penalty
from lobby.accounts.guests import new_guest
from lobby.accounts.sessions import SESSION_KEY
from lobby.matches.models import Seat
from lobby.moderation.models import AuditEntry
from lobby.notifications.models import Kind, Notice
from tests import cast

REASON = "Asked for by both players"
SCRIPTED = {"HX-Request": "true"}


def post(client, address, **fields):
    return client.post(address, {"reason": REASON, **fields}, headers=SCRIPTED)


def on_match(client, match_id, action, **fields):
    return post(client, f"/admin/matches/match/{match_id}/act/{action}/", **fields)


def on_player(client, player, action, **fields):
    return post(client, f"/admin/accounts/player/{player.pk}/act/{action}/", **fields)


def match_page(client, match_id):
    return client.get(f"/admin/matches/match/{match_id}/change/")


def seat(match_id, player):
    return Seat.objects.get(match_id=match_id, player=player)


def trail():
    return list(AuditEntry.objects.order_by("pk").values_list("action", flat=True))


def told(player):
    notices = Notice.objects.filter(player=player, kind=Kind.STAFF)
    return [notice.text for notice in notices.order_by("pk")]


def as_guest():
    """A guest, and the browser whose session stands for them."""
    client, guest = Client(), new_guest()
    session = client.session
    session[SESSION_KEY] = guest.pk
    session.save()
    return guest, client


def sign_up(client, name):
    return client.post("/accounts/signup/", {"username": name, "password1": cast.PASSWORD})


def sign_in(name, password=cast.PASSWORD):
    return Client().post("/accounts/login/", {"login": name, "password": password})


def is_muted(player):
    return restrictions.in_force(player.pk, Penalty.MUTE) is not None
