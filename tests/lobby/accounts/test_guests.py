import pytest
from django.conf import settings
from django.test import Client

from lobby.accounts.guests import FORGET_GUEST, new_guest
from lobby.accounts.models import Player
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan, open_table
from lobby.work.models import Job
from lobby.work.queue import run_due
from tests import cast


def play_a_bot(client):
    return client.post("/games/whot/", {"against": "bots"})


def test_a_visitor_plays_a_bot_with_no_form_and_stays_one_guest(client):
    page = client.get(play_a_bot(client).url)
    play_a_bot(client)

    assert 'id="command-line"' in page.text
    assert Player.objects.get().is_guest
    assert Match.objects.filter(status="playing", is_private=True).count() == 2


def test_looking_around_makes_no_guest(client, ada, ben):
    client.get("/")
    client.get(f"/matches/{cast.match(ada, ben)}/")
    assert not Player.objects.filter(is_guest=True).exists()


def test_a_visitor_takes_an_invitation_as_a_guest(client, ada):
    match = open_table(ada, Plan(game="nou", players=2, is_private=True)).id
    assert "Join as a guest" in client.get(f"/matches/{match}/").text

    client.post(f"/matches/{match}/join/")

    assert Match.objects.get().status == "playing"


def test_a_guest_keeps_running_and_finished_matches_on_signing_up(client):
    play_a_bot(client)
    client.post(f"{play_a_bot(client).url}move/", {"move": "forfeit", "version": 0})

    client.post("/accounts/signup/", {"username": "Ada", "password1": cast.PASSWORD})

    assert Seat.objects.filter(player__username="Ada").count() == 2
    assert set(Match.objects.values_list("host__username", "status")) == {
        ("Ada", "playing"),
        ("Ada", "finished"),
    }


def test_signing_in_never_gives_one_player_two_seats(client, ada):
    match = open_table(ada, Plan(game="nou", players=3)).id
    client.post(f"/matches/{match}/join/")

    client.post("/accounts/login/", {"login": "Ada", "password": cast.PASSWORD})

    assert Seat.objects.get().player == ada


def test_a_guest_is_asked_to_sign_up_before_opening_a_table_for_people(client):
    answer = client.post("/games/whot/", {"against": "people"})
    assert answer.url == "/accounts/signup/?next=/games/whot/"
    assert not Match.objects.exists()


@pytest.mark.usefixtures("wait")
def test_one_address_cannot_make_guests_without_end(settings):
    most = settings.SIGNUPS_A_MINUTE
    answers = (Client().post("/games/gwent/decks/new/") for _ in range(most + 1))
    assert [it.status_code for it in answers] == [302] * most + [429]


@pytest.mark.usefixtures("wait")
def test_a_double_click_on_an_invitation_seats_one_guest(ada):
    match = open_table(ada, Plan(game="nou", players=2)).id
    for _ in range(2):
        click = Client()  # The first answer, with its session, never arrived.
        click.cookies[settings.CSRF_COOKIE_NAME] = "t" * 32
        click.post(f"/matches/{match}/join/")

    assert 'id="command-line"' in click.get(f"/matches/{match}/").text
    assert Player.objects.filter(is_guest=True).count() == 1


def test_a_guest_who_never_sat_in_a_match_is_deleted_after_a_year(client, ada, wait):
    client.post("/games/gwent/decks/new/")
    idle, seated = Player.objects.get(is_guest=True), new_guest()
    cast.match(ada, seated, pace="untimed")

    wait(days=364)
    run_due()
    assert set(Player.objects.all()) == {ada, idle, seated}

    wait(days=1)
    run_due()
    assert set(Player.objects.all()) == {ada, seated}
    assert not Job.objects.filter(kind=FORGET_GUEST.kind).exists()
