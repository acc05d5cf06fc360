"""What a player is told before they agree, and when the match is over."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from lobby.access.blocks import block
from lobby.access.models import SiteSettings
from lobby.accounts.guests import new_guest
from lobby.holidays import away
from lobby.matches import consent, outcomes, rulings, seating, states
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from lobby.tables.lobby_page import Viewer, regions_for
from tests import cast


def words(player, path):
    return re.sub("<.*?>", "", cast.client_of(player).get(path).text)


@pytest.mark.parametrize(("night", "said"), [("", "stop"), ("false", "run")])
def test_the_lobby_and_the_join_page_state_every_term(ada, ben, night, said):
    away.begin(ada, 5)
    form = {"pace": "turn:3600", "timeout_forfeits": "on", "stops_at_night": night}
    table = cast.client_of(ada).post("/games/nou/", form).url
    terms = f"1 hour a turn · Rated · One timeout loses · Clocks {said} at night"
    for path in ("/", table):
        assert f"{terms} · Ada is on holiday for 5 days" in words(ben, path)


@pytest.mark.parametrize(("days", "pace"), [(14, "turn"), (15, "turn"), (3, "live")])
def test_a_holiday_that_begins_soon_is_among_the_terms_by_turn(ada, ben, days, pace):
    away.begin(ada, 5, timezone.now().astimezone(ada.zone).date() + timedelta(days=days))
    table = open_table(ada, Plan(game="nou", players=2, pace=pace)).id
    over = cast.match(ada, ben, pace=pace)
    cast.move(over, ada, "forfeit")
    for path in ("/", f"/matches/{table}/", f"/matches/{over}/"):
        said = re.findall("Ada goes on holiday.*?for 5 days", words(ben, path))
        assert said == (["Ada goes on holiday in 14 days, for 5 days"] if days == 14 else [])


def test_quick_match_states_its_terms_before_the_button_is_pressed(ada):
    assert "Live, 30 seconds a turn, or 3 days a turn · Rated" in words(ada, "/")


def test_a_proposed_pace_says_that_it_would_make_one_timeout_lose(ada, ben):
    match = cast.match(ada, ben, game="nou", pace="untimed", timeout_forfeits=True)
    assert "10 seconds a turn · One timeout loses" in words(ada, f"/matches/{match}/")
    consent.ask_for_pace(match, ada, "live", 10)
    assert "10 seconds a turn · Rated · One timeout loses" in words(ben, f"/matches/{match}/")


def test_the_pace_sheet_follows_the_pace_and_does_not_offer_it(ada, ben):
    match, client = cast.match(ada, ben, pace="untimed"), cast.client_of(ada)
    revision = states.load(match).revision
    assert 'value="untimed:0"' not in client.get(f"/matches/{match}/").text
    for player in (ada, ben):
        consent.ask_for_pace(match, player, "live", 10)
    update = client.get(f"/matches/{match}/?revision={revision}", headers={"HX-Request": "true"})
    picker = update.json()["regions"]["pace_picker"]
    assert ('value="untimed:0"' in picker, 'value="live:10"' in picker) == (True, False)


def test_a_table_that_was_friendly_when_a_player_sat_down_stays_so(ada, ben, cy):
    table, guest = open_table(ada, Plan(game="whot", players=4)).id, new_guest()
    seating.join(table, guest)
    seating.join(table, ben)
    seating.leave(table, guest)
    assert not seating.join(table, cy).is_rated


def test_the_lobby_leaves_out_tables_that_would_refuse_and_shares_the_rest(ada, ben, cy):
    di, program, eve = cast.player("Di"), cast.player("Hal", is_bot=True), cast.player("Eve")
    table = cast.client_of(ada).post("/games/whot/", {"players": 4}).url.split("/")[-2]
    block(ada, ben)
    seating.remove(table, ada, seating.join(table, cy).chair_of(cy.pk).id)
    lobbies = regions_for([Viewer.of(it) for it in (ben, cy, program, di, eve, None)])
    rows = [lobby.get(f"open-{table}") for lobby in lobbies.values()]
    assert rows[:3] == [None] * 3
    assert rows[3] is rows[4] is rows[5] is not None


def test_where_guests_cannot_play_a_visitor_is_offered_to_sign_in(ada, client):
    table = open_table(ada, Plan(game="whot", players=2)).id
    SiteSettings.objects.update_or_create(pk=1, defaults={"allows_guests": False})
    page = client.get("/").text
    assert (f"?next=/matches/{table}/" in page, f"{table}/join/" in page) == (True, False)


def why(match, player=None):
    state = states.load(match)
    return outcomes.why_it_ended(state, state.chair_of(player and player.pk))


def test_both_sides_hear_that_one_timeout_ended_the_match(ada, ben, wait):
    match = cast.match(ada, ben, position=cast.SHORT_GAME, pace="live", timeout_forfeits=True)
    wait(minutes=2)
    assert why(match, ada) == "Your time ran out. At this table, one timeout loses."
    page = words(ben, f"/matches/{match}/")
    assert "Ada ran out of time. At this table, one timeout loses." in page
    assert "Rematch: Live, 30 seconds a turn · Rated · One timeout loses" in page


@pytest.mark.parametrize(
    ("end", "said"),
    [
        (rulings.abort, "The staff called it off, so nobody won or lost."),
        (lambda it: rulings.declare(it, [1, 2]), "The staff declared this result."),
        (lambda it: rulings.forfeit(it, it.seats[0]), "The staff made Ada forfeit."),
    ],
)
def test_a_spectator_hears_what_the_staff_did(ada, ben, end, said):
    match = cast.match(ada, ben)
    with changing(match) as change:
        end(change)
    assert why(match) == said
