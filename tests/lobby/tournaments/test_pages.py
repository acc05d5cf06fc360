"""What people see of a tournament, and what they download."""

import csv
import html
import io
import re
from datetime import UTC, datetime, timedelta

import icalendar
import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lobby.access.models import SiteSettings
from lobby.accounts.models import Player
from lobby.codes.models import code_for
from lobby.matches.models import Seat
from lobby.tournaments import entries, states
from lobby.tournaments.models import Tournament
from lobby.tournaments.pages import bracket, tabs
from lobby.tournaments.pages.report import report_of
from tests import cast
from tests.lobby.access.walking import SAME_IN_ANY_LANGUAGE
from tests.lobby.tournaments import running
from tests.pseudo import readable, unreached

pytestmark = pytest.mark.django_db

NEW = "/tournaments/new/"
FORM = {"name": "Winter cup", "game": "whot", "format": "swiss"}


def page(who, cup, rest="", **headers):
    client = cast.client_of(who) if who else Client()
    return client.get(f"/tournaments/{cup}/{rest}", headers=headers)


def sentence(who, cup):
    return re.search('id="sentence"[^>]*>(.*?)</p>', page(who, cup).text)[1]


def test_a_name_a_game_and_a_format_are_enough(ada):
    answer = cast.client_of(ada).post(NEW, FORM)

    cup = Tournament.objects.get()
    assert answer.url == cup.get_absolute_url()
    assert (cup.name, cup.table_size, cup.pace, cup.is_private) == ("Winter cup", 2, "turn", False)


def test_the_start_is_read_in_the_organisers_zone():
    day = (timezone.now() + timedelta(days=9)).date()
    organiser = cast.player("Olu", None, time_zone="Africa/Lagos")

    cast.client_of(organiser).post(NEW, {**FORM, "starts_at": f"{day}T19:30"})

    assert Tournament.objects.get().starts_at == datetime(*day.timetuple()[:3], 18, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        ({"starts_at": "2001-01-01T10:00"}, "must lie in the future"),
        ({"starts_at": "9999-12-31T23:59"}, "at most a year ahead"),
        ({"pace": "untimed:0"}, "live or by turn"),
        ({"pace": "live:soon"}, "Choose a pace"),
        ({"game": "chess"}, "valid choice"),
        ({"format": "league", "most_entrants": "33"}, "from 2 to 32"),
    ],
)
def test_bad_input_says_why_and_loses_nothing(ada, wrong, why):
    asked = {**FORM, "whole": "whot", "option_hand_size": "7", "rounds": "4", **wrong}

    text = cast.client_of(ada).post(NEW, asked).text

    assert why in text
    assert all(f'value="{it}"' in text for it in ("Winter cup", "7", "4"))
    assert not Tournament.objects.exists()


def test_the_rules_of_the_game_chosen_before_are_not_applied_to_another(ada):
    cast.client_of(ada).post(NEW, {**FORM, "whole": "catan", "preset": "classic"})

    assert Tournament.objects.get().options["pick_two"] is True


def test_each_is_told_where_they_stand(ada):
    first, second, third = players = running.field(3)
    cup = running.started(ada, players, format="knockout")
    assert sentence(first, cup) == "You have a bye in this round. 1 table is still playing."
    assert sentence(second, cup) == "You are playing at table 1."

    running.play_round(cup)
    assert sentence(third, cup) == "You are out. 1 table is still playing."

    running.play_round(cup)
    assert sentence(first, cup) == "You won!"
    assert sentence(second, cup) == "P00 won. You came 2nd."
    assert "Place 2" in Client().get("/players/P01/").text


def test_one_by_link_is_listed_only_to_those_in_it(ada, ben, cy):
    cup = running.organised(ada, [ben, running.field(1)[0]], is_private=True)

    def lists_it(who, *paths):
        return [cup in cast.client_of(who).get(path).text for path in paths]

    assert lists_it(ben, "/", "/tournaments/") == [True, True]
    assert lists_it(cy, "/", "/tournaments/") == [False, False]
    cast.client_of(ada).post(f"/tournaments/{cup}/start/")
    running.play_out(cup)
    assert lists_it(ben, "/players/Ben/", "/tournaments/") == [True, True]
    assert lists_it(cy, "/players/Ben/", "/tournaments/") == [False, False]


def test_a_large_field_is_paged_and_read_once_for_all_viewers(ada):
    players = running.field(tabs.ROWS_A_PAGE + 2)
    cup = running.organised(ada, players)
    assert page(players[0], cup).text.count("data-entrant") == tabs.ROWS_A_PAGE
    client = cast.client_of(players[-1])

    with CaptureQueriesContext(connection) as queries:
        text = client.get(f"/tournaments/{cup}/?page=99", headers={"HX-Request": "true"}).text

    assert (text.count("data-entrant"), text.count("data-own")) == (2, 1)
    assert not [it for it in queries if "tournaments_entrant" in it["sql"]]
    entries.withdraw(cup, players[0])
    assert page(ada, cup, "?page=2").text.count("data-entrant") == 1


def test_a_bracket_shows_who_can_meet_whom(ada):
    cup = running.started(ada, running.field(6), format="knockout")
    running.resign(cup, Player.objects.get(username="P03"))
    state = states.load(cup)

    def names(box):
        return [str(state.entrants[it]) if it not in box.unknown else "?" for it in box.players]

    assert [list(map(names, it)) for it in bracket.columns_of(report_of(state.tournament))] == [
        [["P00"], ["P03", "P04"], ["P01"], ["P02", "P05"]],
        [["P00", "P04"], ["P01", "?"]],
        [["?", "?"]],
    ]


@pytest.mark.parametrize(
    ("format_", "size"),
    [("swiss", 3), ("league", 2), ("knockout", 2), ("knockout", 4), ("series", 5)],
)
def test_every_tab_is_drawn_and_translated_at_every_stage(ada, pseudo_language, format_, size):
    players = running.field(5)
    cup = running.started(ada, players, format=format_, table_size=size)
    typed = ["Cup", "Ada", cup, *map(str, players), *SAME_IN_ANY_LANGUAGE]
    for step in (running.play_round, running.play_out, states.load):
        for rest in ("screen/", *(f"?tab={it}&round=1" for it in tabs.Tab)):
            answer = page(players[1], cup, rest, accept_language=pseudo_language)
            assert unreached(readable(answer.text), typed) == set()
        step(cup)


def test_the_csv_keeps_names_as_text_and_suits_the_readers_spreadsheet(ada):
    names = ["=1+1", 'Ọlá "the; first", 李', "Zed"]
    players = running.field(3)
    for player, name in zip(players, names, strict=True):
        Player.objects.filter(pk=player.pk).update(username=name)
    cup = running.started(ada, players, format="series", rounds=1, name="Kübel/26")
    running.play_out(cup)

    def rows(language, delimiter):
        answer = page(None, cup, "standings.csv", accept_language=language)
        assert answer["Content-Disposition"] == "attachment; filename*=utf-8''k%C3%BCbel26.csv"
        assert answer.content.startswith(b"\xef\xbb\xbf")
        text = io.StringIO(answer.content.decode("utf-8-sig"))
        return [row[:3] for row in csv.reader(text, delimiter=delimiter)]

    assert rows("en", ",") == [
        ["Place", "Player", "Points"],
        ["1", "'=1+1", "1"],
        ["2", "Zed", "0.5"],
        ["3", names[1], "0"],
    ]
    assert rows("de", ";")[2] == ["2", "Zed", "0,5"]


def test_the_calendar_file_has_the_start_and_the_name(ada):
    name, start = "Tea; cake, and a \\ in 東京", timezone.now().replace(microsecond=0)
    cup = running.organised(ada, name=name, starts_at=start + timedelta(days=1))

    content = page(None, cup, "start.ics").content

    [event] = icalendar.Calendar.from_ical(content).events
    assert rb"SUMMARY:Tea\; cake\, and a \\ in" in content
    assert event.start == start + timedelta(days=1)
    assert page(None, running.organised(ada), "start.ics").status_code == 404


def test_on_a_members_only_site_a_code_admits_a_guest_to_that_tournament_alone(ada):
    SiteSettings.objects.create(pk=1, is_members_only=True, codes_admit_guests=True)
    cup, other = running.organised(ada), running.organised(ada)
    guest, path = Client(), f"/tournaments/{cup}/"
    assert guest.get(path).status_code == 302

    assert "Join as a guest" in guest.get(f"/j/{code_for(path)}/", follow=True).text
    assert "You are in." in guest.post(f"{path}join/", {"guest_name": "Gus"}, follow=True).text
    assert guest.get(f"/chat/tournament-{cup}/").status_code == 200
    assert guest.get(f"/tournaments/{other}/").status_code == 302


def test_visitors_see_the_next_ones_in_the_lobby_unless_the_site_is_for_members(ada):
    cup, by_link = running.organised(ada), running.organised(ada, is_private=True)
    assert [it in Client().get("/").text for it in (cup, by_link)] == [True, False]

    SiteSettings.objects.update_or_create(pk=1, defaults={"is_members_only": True})
    cache.clear()
    assert cup not in Client().get("/", follow=True).text


def test_a_paged_bracket_opens_at_ones_own_box(ada, monkeypatch):
    monkeypatch.setattr(bracket, "BOXES_A_PAGE", 2)
    players = running.field(8)
    cup = running.started(ada, players, format="knockout")

    assert all("data-own" in page(it, cup).text for it in players)
    back = re.search(r'rel="prev" href="(.+?)#', page(players[1], cup).text)[1]
    assert "Page 1 of 2" in page(players[1], cup, html.unescape(back)).text


def test_one_who_is_knocked_out_of_a_match_is_not_told_to_play(ada):
    players = running.field(3)
    cup = running.started(ada, players, format="series", options={"knockout": True})
    Seat.objects.filter(player=players[0]).update(knocked_out_at=1)

    assert sentence(players[0], cup) == "1 table is still playing."
