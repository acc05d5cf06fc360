"""A seat that changes hands on a game night."""

import pytest
from django.test import Client

from lobby.access import blocks
from lobby.access.models import SiteSettings
from lobby.accounts.guests import new_guest
from lobby.codes import recovery
from lobby.evenings import layout, rooms, score
from lobby.evenings.overview import Overview
from lobby.matches import consent, handover, states
from lobby.matches.opening import Plan
from lobby.matches.rematch import ask_for_rematch
from tests import cast

HTMX = {"HX-Request": "true"}


@pytest.fixture
def room(ada):
    return rooms.open_room(ada, "Thursday")


def seat(room, *people):
    for who in people:
        rooms.check_in(room.pk, who)
    layout.seat_everyone(rooms.find(room.pk), Plan(game="whot", players=2, pace="untimed"))
    return Overview(room).table_of(people[0]).match.pk


def agree(match, who):
    consent.answer(match, who, states.load(match).proposal.id, agrees=True)


def test_the_newcomer_is_checked_in_for_one_who_goes_and_the_organiser_stays_host(
    room, ada, ben, cy
):
    match = seat(room, ada, ben)
    handover.ask_for_seat(match, cy, handover.offer(match, ada))
    agree(match, ben)
    assert {it.player for it in room.attendees.all()} == {ben, cy}
    assert states.load(match).host_id == ada.pk


def test_on_a_members_only_site_a_seats_link_admits_a_guest_where_codes_do(room, ben, cy):
    match, phone = seat(room, ben, cy), Client()
    table, link = f"/matches/{match}/", f"/matches/{match}/take-over/{handover.offer(match, ben)}/"
    SiteSettings.objects.update_or_create(pk=1, defaults={"is_members_only": True})
    assert phone.get(link).status_code == 302
    SiteSettings.objects.update(codes_admit_guests=True)

    assert phone.post(link, {"guest_name": "Gus"}).url == link
    assert (phone.get(table).status_code, phone.get(link, headers=HTMX).status_code) == (302, 204)
    agree(match, cy)

    assert phone.get(link, headers=HTMX)["HX-Refresh"] == "true"
    assert (phone.get(link).url, phone.get(table).status_code) == (table, 200)


def test_a_guest_who_signs_in_asks_for_a_seat_no_longer(room, ada, ben, cy):
    match, phone = seat(room, ada, ben), Client()
    phone.post(f"/matches/{match}/take-over/{handover.offer(match, ada)}/")
    assert states.load(match).proposal
    phone.post("/accounts/login/", {"login": "Cy", "password": cast.PASSWORD})
    assert states.load(match).proposal is None


def test_a_recovered_guest_keeps_their_blocks_and_the_points_of_other_tables(room, ada, ben, cy):
    anna, phone = new_guest(), new_guest()
    first = seat(room, anna, ben)
    cast.move(first, ben, "forfeit")
    rooms.check_out(room, ben.pk)
    second = seat(room, anna, cy)
    cast.move(second, cy, "forfeit")
    third = ask_for_rematch(second, cy, None, "")
    blocks.block(ben, anna)

    recovery.allow(third, cy, anna.pk, recovery.ask(third, phone))

    best = score.totals(room.pk, with_bots=False)[0]
    assert (best.seat.player, best.points) == (phone, 2)
    assert blocks.blocked_ids(phone) == {ben.pk}
    assert {it.player for it in room.attendees.all()} == {phone, cy}
