import pytest
from django.test import Client

from lobby.access import blocks
from lobby.access.models import SiteSettings
from lobby.codes.models import code_for
from lobby.evenings import layout, rooms, score
from lobby.evenings.models import Room
from lobby.evenings.overview import Overview
from lobby.matches import seating, states
from lobby.matches.models import Match
from lobby.matches.rematch import ask_for_rematch
from lobby.profiles.deletion import delete_account
from lobby.refusals import Conflict, Invalid
from tests import cast
from tests.lobby.replays import dealt

HTMX = {"HX-Request": "true"}


@pytest.fixture
def room(ada):
    return rooms.open_room(ada, "Thursday")


def crowd(room, count):
    people = [cast.player(f"Player{number}", password=None) for number in range(count)]
    for who in people:
        rooms.check_in(room.pk, who)
    return people


def set_tables(room, game="whot", **form):
    address = f"/rooms/{room.pk}/tables/?game={game}"
    form = {"seatings": rooms.find(room.pk).seatings, "pace": "untimed:0", **form}
    return cast.client_of(room.organiser).post(address, form)


def tables(room):
    return Overview(room).tables


def test_an_empty_table_stays_its_organisers_whoever_comes_and_goes(room, ada, ben, cy):
    set_tables(room, empty="on", tables=2, players=4)
    first = tables(room)[0].match.pk
    seating.join(first, ben)
    seating.leave(first, ben)
    assert (states.load(first).chairs, states.load(first).host_id) == ([], ada.pk)
    assert "Add a bot" in cast.client_of(ada).get(f"/matches/{first}/").text
    assert "Add a bot" not in cast.client_of(ben).get(f"/matches/{first}/").text

    for _ in range(2):
        seating.add_bot(first, ada, "casual")
    with pytest.raises(Invalid, match="at least one person"):
        seating.start_early(first, ada)
    seating.join(first, cy)
    seating.start_early(first, ada)
    assert [it.match.status for it in tables(room)] == ["playing", "open"]

    cast.client_of(ada).post(f"/rooms/{room.pk}/close/")
    assert [it.match.pk for it in tables(room)] == [first]
    with pytest.raises(Conflict, match="has closed"):
        rooms.check_in(room.pk, ben)


def test_a_double_click_sets_the_tables_once(room):
    for _ in range(2):
        assert set_tables(room, empty="on", tables=2, seatings=0).status_code == 302
    assert len(tables(room)) == 2


def test_those_present_are_split_and_their_page_leads_to_their_table(room, ada):
    people = crowd(room, 10)
    cast.client_of(ada).post(f"/rooms/{room.pk}/drop/", {"player": people.pop().pk})
    blocks.block(*people[:2])
    set_tables(room, players=4)

    assert [(it.number, len(it.seats), it.match.status) for it in tables(room)] == [
        (number, 3, "playing") for number in (1, 2, 3)
    ]
    assert not any(it.match.is_rated for it in tables(room))
    own = Overview(room).table_of(people[0])
    assert people[1].pk not in own.player_ids
    phone, page = cast.client_of(people[0]), f"/rooms/{room.pk}/?shown=in"
    assert phone.get(page, headers=HTMX)["HX-Redirect"] == f"/matches/{own.match.pk}/"
    assert "On turn" in phone.get(f"{page}&table={own.match.pk}", headers=HTMX).text


def test_mixing_anew_takes_those_who_have_finished_and_the_score_runs_on(room):
    crowd(room, 4)
    set_tables(room, players=2)
    first, second = tables(room)
    with pytest.raises(Conflict, match="not at a table"):
        layout.mix_anew(rooms.find(room.pk))
    dealt.play(first.match.pk)
    dealt.play(second.match.pk)
    rematch = ask_for_rematch(first.match.pk, first.seats[0].player, None, "")
    assert tables(room)[0].match.pk == rematch

    layout.mix_anew(rooms.find(room.pk))

    assert states.load(rematch).status == "aborted"
    assert [it.number for it in tables(room)] == [1, 2]
    assert all(len(it.player_ids & first.player_ids) == 1 for it in tables(room))
    assert sum(it.points for it in score.totals(room.pk, with_bots=False)) == 2


def test_tables_of_a_game_with_decks_wait_and_the_odd_one_gets_a_bot(room):
    crowd(room, 3)
    set_tables(room, "gwent")
    assert [it.is_ready for it in tables(room)] == [True, True]
    layout.start_ready_tables(room)
    assert [(it.match.status, len(it.player_ids)) for it in tables(room)] == [
        ("playing", 2),
        ("playing", 1),
    ]


def test_on_a_members_only_site_the_code_admits_a_guest_to_the_room_and_their_table(room, ben):
    SiteSettings.objects.update_or_create(
        pk=1, defaults={"is_members_only": True, "codes_admit_guests": True}
    )
    phone, page = Client(), room.get_absolute_url()
    assert phone.get(page).status_code == 302
    phone.get(f"/j/{code_for(page)}/")
    phone.post(f"{page}check-in/", {"guest_name": "Gus"})
    rooms.check_in(room.pk, ben)
    set_tables(room)

    assert "Back to the room" in phone.get(tables(room)[0].match.get_absolute_url()).text
    assert phone.get("/leaderboards/").status_code == 302
    assert phone.get(rooms.open_room(ben, "").get_absolute_url()).status_code == 302


def test_a_table_gives_its_room_away_to_no_spectator(room, ben):
    crowd(room, 2)
    set_tables(room)
    assert room.pk not in cast.client_of(ben).get(tables(room)[0].match.get_absolute_url()).text


def test_a_guest_who_signs_in_stays_checked_in(room, ben):
    phone = Client()
    phone.post(f"/rooms/{room.pk}/check-in/")
    phone.post("/accounts/login/", {"login": "Ben", "password": cast.PASSWORD})
    assert [it.player for it in room.attendees.all()] == [ben]


def test_the_page_takes_no_more_queries_for_more_tables(room, django_assert_max_num_queries):
    crowd(room, 20)
    set_tables(room, players=2)
    with django_assert_max_num_queries(10):
        assert "Table 10" in Client().get(f"/rooms/{room.pk}/?shown=out", headers=HTMX).text


def test_a_room_closes_after_a_day_and_goes_with_its_organiser(room, ada, wait):
    set_tables(room, empty="on")
    wait(hours=25)
    assert (rooms.find(room.pk).is_open, Match.objects.count()) == (False, 0)
    delete_account(ada)
    assert not Room.objects.exists()
