import re

import pytest
from django.test import Client

from lobby.accounts.models import Player
from lobby.matches import seating, states
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.tables import connected
from tests import cast

MOVED = "has moved the seat of"


@pytest.fixture
def anna(table, ben, sit_down):
    """A guest in a running match with Ada, who hosts, and Ben."""
    client, guest = sit_down(f"/matches/{table.id}/join/", "Anna")
    seating.join(table.id, ben)
    guest.client = client
    return guest


def new_device(match_state):
    client = Client()
    page = client.post(f"/j/{match_state.code}/seat/", follow=True).text
    client.number = "".join(re.search(r"<span>(\d{3})</span><span>(\d{3})<", page).groups())
    client.guest_id = client.session["guest"]
    return client


def give_back(host, match_state, guest, number):
    form = {"guest": guest.pk, "number": number}
    return cast.client_of(host).post(f"/matches/{match_state.id}/give-back/", form)


def seated(match_state):
    return {chair.player_id for chair in states.load(match_state.id).chairs}


def test_the_device_whose_number_the_host_types_gets_the_seat_and_all_are_told(
    ada, ben, table, anna
):
    phone, stranger = new_device(table), new_device(table)
    assert give_back(ada, table, anna, f"{phone.number[:3]} {phone.number[3:]}").status_code == 302

    assert seated(table) == {ada.pk, ben.pk, phone.guest_id}
    assert Player.objects.get(pk=phone.guest_id).username == "Guest-Anna"
    assert phone.get(f"/j/{table.code}/seat/").url == f"/matches/{table.id}/"
    assert stranger.get(f"/j/{table.code}/seat/").status_code == 200
    for client in (cast.client_of(ben), anna.client):
        assert MOVED in client.get(f"/matches/{table.id}/").text
    forfeit = {"move": "forfeit", "version": 0}
    assert anna.client.post(f"/matches/{table.id}/move/", forfeit).status_code == 403


def test_nobody_but_the_host_can_allow_it_and_only_for_a_guest(ada, ben, cy, table, anna):
    phone = new_device(table)
    for who, whose in ((ben, anna), (cy, anna), (ada, ben)):
        assert give_back(who, table, whose, phone.number).status_code == 403
    assert give_back(ada, table, anna, "").status_code == 422
    assert seated(table) == {ada.pk, ben.pk, anna.pk}


def test_a_seat_stays_while_its_device_is_connected(ada, table, anna):
    anna.client.get(f"/matches/{table.id}/")
    phone = new_device(table)
    assert "still connected" in give_back(ada, table, anna, phone.number).text
    connected.note(table.id, anna.pk, is_here=False)
    assert give_back(ada, table, anna, phone.number).status_code == 302


def test_another_player_allows_it_for_a_guest_who_hosts(ben, table, anna):
    Match.objects.update(host=anna)
    phone = new_device(table)
    give_back(ben, table, anna, phone.number)
    assert states.load(table.id).host_id == phone.guest_id


def test_an_organiser_without_a_seat_allows_it_on_a_members_site(cy, table, anna, members_only):
    Match.objects.update(host=cy, has_organiser=True)
    phone = new_device(table)
    assert phone.get(f"/matches/{table.id}/").status_code == 302
    give_back(cy, table, anna, phone.number)
    assert phone.get(f"/matches/{table.id}/").status_code == 200
    assert anna.client.get(f"/matches/{table.id}/").status_code == 302


def test_a_kept_seat_and_the_evenings_results_move_but_no_other_match(ada, ben, cy, table, anna):
    elsewhere = open_table(cy, Plan(game="nou", players=2))
    seating.join(elsewhere.id, anna)
    for player in (ben, anna):
        cast.move(table.id, player, "forfeit")
    rematch = states.load(ask_for_rematch(table.id, ada, None, ""))
    Match.objects.filter(pk=rematch.id).update(evening=table.id)
    phone = new_device(rematch)
    give_back(ada, rematch, anna, phone.number)

    assert states.load(rematch.id).kept_for.keys() == {ben.pk, phone.guest_id}
    assert phone.guest_id in seated(table)
    assert [seat.match_id for seat in Seat.objects.filter(player=anna)] == [elsewhere.id]
