import json

import httpx

from tests import cast, sockets
from tests.server import PLAIN_HTTP, cookie_name

CLOSE_THE_SITE = """
from lobby.access.models import SiteSettings
from lobby.accounts.models import Player
from lobby.matches.opening import Plan, open_table
SiteSettings.objects.create(pk=1, is_members_only=True, codes_admit_guests=True)
table = open_table(Player.objects.get(username="Ada"), Plan(game="whot", players=2))
print(table.id, table.code)
"""


def test_the_screens_socket_is_a_spectators_even_for_a_player(server):
    scene = server.scene("Ada", "Ben", position=cast.SHORT_GAME)
    path = f"/matches/{scene.id}/screen/socket/"
    with sockets.open_socket(server, path, scene.sessions["Ada"]) as screen:
        first = json.dumps(sockets.hear(screen, "update"))
        assert sockets.send_move(screen, "circle 3", 0)["type"] == "refused"
        server.move(scene, "Ada", "circle 3")
        sent = first + json.dumps(sockets.hear(screen, "update"))
    assert "circle 3" in sent
    assert [card for card in ("circle 4", "star 5", "triangle 12") if card in sent] == []


def test_an_admitted_guest_has_their_tables_socket_and_no_other(server):
    other = server.scene("Ada", "Ben")
    match_id, code = server.run(CLOSE_THE_SITE).split()
    with httpx.Client(base_url=server.url, **PLAIN_HTTP) as phone:
        phone.get(f"/j/{code}/")
        token = phone.cookies[cookie_name(server.port, "csrf")]
        phone.post(f"/j/{code}/", data={"csrfmiddlewaretoken": token})
        session = phone.cookies[cookie_name(server.port)]
    for path, answer in (
        (f"/matches/{match_id}/socket/", "hello"),
        (f"/matches/{other.id}/socket/", "shut_out"),
        (f"/matches/{other.id}/screen/socket/", "shut_out"),
        ("/socket/", "shut_out"),
    ):
        with sockets.open_socket(server, path, session) as socket:
            assert sockets.hear(socket, "hello", "shut_out")["type"] == answer
