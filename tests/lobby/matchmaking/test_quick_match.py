import pytest

from lobby.access.blocks import block
from lobby.boards.registry import presenter_of
from lobby.matches import states
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Seat
from lobby.matchmaking import seeking
from lobby.matchmaking.models import Seek
from tests import cast
from tests.lobby.queries import count_queries


def ask(player, pace="live", game="whot", **fields):
    return cast.client_of(player).post("/quick-match/", {"game": game, "pace": pace, **fields})


def names_at(match):
    return {seat.name for seat in match.seats.all()}


def test_two_who_ask_for_the_same_game_and_pace_get_one_rated_table(ada, ben):
    waiting_page, table = ask(ada).url, ask(ben).url
    for player in (ada, ben):
        cast.client_of(player).post(table + "ready/")
    match = Match.objects.get()
    assert (match.status, match.pace, match.is_rated) == ("playing", "live", True)
    assert names_at(match) == {"Ada", "Ben"}
    client = cast.client_of(ada)
    assert table == match.get_absolute_url() == client.get(waiting_page).url
    assert client.get(waiting_page, headers={"HX-Request": "true"})["HX-Redirect"] == table


def test_another_game_pace_or_size_is_another_queue(ada, ben):
    ask(ada)
    ask(ada)
    ask(ben, pace="turn")
    ask(ben, game="nou")
    ask(ben, players=3)
    assert (Seek.objects.count(), Match.objects.count()) == (4, 0)


def test_the_deal_is_sealed_by_the_ticket_and_word_of_whoever_completes_the_table(ada, ben):
    ticket = Ticket.new()
    ask(ada, ticket=Ticket.new().signed, word="for another seal")
    ask(ben, ticket=ticket.signed, word="mine")
    assert Match.objects.get().commitment == ticket.commitment
    assert dict(Seat.objects.values_list("player", "word")) == {ada.pk: "", ben.pk: "mine"}


def test_a_double_click_makes_one_match_and_leaves_no_search_behind(ada, ben, cy):
    ask(ada)
    ticket = Ticket.new().signed
    assert ask(ben, ticket=ticket).url == ask(ben, ticket=ticket).url
    ask(cy)
    assert Match.objects.count() == 1


def test_each_player_brings_their_own_deck(ada, ben):
    presenter = presenter_of("gwent")
    chosen = dict(zip((ada, ben), presenter.setup_choices(None), strict=False))
    for player, choice in chosen.items():
        ask(player, game="gwent", setup=choice.key)
    for player, choice in chosen.items():
        assert player.seats.get().setup == presenter.game.check_setup(choice.setup)


@pytest.mark.parametrize("by_the_first", [True, False])
def test_a_block_either_way_keeps_two_apart_and_out_of_each_others_count(
    ada, ben, cy, by_the_first
):
    block(*((ada, ben) if by_the_first else (ben, ada)))
    ask(ada)
    pages = [cast.client_of(who).get("/").text for who in (ada, ben, cy)]
    assert ['-whot-live"><span class="count">1<' in it for it in pages] == [False, False, True]
    ask(ben)
    ask(cy)
    assert names_at(Match.objects.get()) == {"Ada", "Cy"}


def test_a_larger_table_waits_for_players_who_can_all_meet(ada, ben, cy):
    block(ada, ben)
    for who in (ada, ben, cy):
        ask(who, players=3)
    assert not Match.objects.exists()
    ask(cast.player("Di"), players=3)
    assert names_at(Match.objects.get()) == {"Ada", "Cy", "Di"}


def test_a_silent_seeker_is_not_paired_live_until_their_page_comes_back(ada, ben, wait):
    adas_page = ask(ada).url
    wait(seconds=13)
    ask(ben)
    assert not Match.objects.exists()
    assert cast.client_of(ada).get(adas_page).url == Match.objects.get().get_absolute_url()


def test_an_open_page_keeps_a_live_search_going(ada, ben, wait):
    page, client = ask(ada).url, cast.client_of(ada)
    for _ in range(3):
        wait(seconds=10)
        client.get(page)
    ask(ben)
    assert Match.objects.exists()


@pytest.mark.parametrize(("pace", "matches"), [("live", 0), ("turn", 1)])
def test_leaving_the_page_stops_only_a_live_search(ada, ben, pace, matches):
    cast.client_of(ada).post(ask(ada, pace).url + "away/")
    ask(ben, pace)
    assert Match.objects.count() == matches


def test_a_live_match_ends_the_players_other_live_searches(ada, ben, cy):
    ask(ada, game="nou")
    ask(ada)
    ask(ben)
    ask(cy, game="nou")
    assert Match.objects.count() == 1


def test_a_search_by_turn_shows_in_the_lobby_and_lasts_three_days(ada, wait):
    ask(ada, "turn")
    wait(hours=71)
    assert "Looking for players" in cast.client_of(ada).get("/").text
    wait(hours=2)
    assert not Seek.objects.exists()


def test_a_banned_seeker_is_not_paired(ada, ben):
    ask(ada, "turn")
    ada.is_active = False
    ada.save()
    ask(ben, "turn")
    assert not Match.objects.exists()


def test_only_its_owner_can_see_or_cancel_a_search(ada, ben):
    page = ask(ada).url
    assert cast.client_of(ben).get(page).url == "/"
    assert cast.client_of(ben).post(page + "cancel/").status_code == 404
    assert cast.client_of(ada).post(page + "cancel/").url == "/"
    assert not Seek.objects.exists()


@pytest.mark.parametrize("action", ["cancel/", "bots/"])
def test_giving_up_too_late_leads_to_the_match_that_was_found(ada, ben, action):
    page, table = ask(ada).url, ask(ben).url
    assert cast.client_of(ada).post(page + action).url == table
    assert Match.objects.count() == 1


def test_a_bot_is_offered_after_a_wait_and_taking_it_ends_the_search(ada, ben, wait):
    page, client = ask(ada).url, cast.client_of(ada)
    assert "Play a bot" not in client.get(page).text
    wait(seconds=20)
    assert "Play a bot" in client.get(page).text
    client.post(page + "bots/")
    ask(ben)
    match_state = states.load(Match.objects.get().pk)
    assert sorted(chair.bot_level for chair in match_state.chairs) == ["", "casual"]
    assert (match_state.status, match_state.is_rated) == ("playing", False)


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"game": "chess"}, 404),
        ({"pace": "untimed"}, 422),
        ({"players": "99"}, 422),
        ({"players": "two"}, 400),
        ({"word": "a\0b"}, 422),
        ({"game": "gwent", "setup": "lost"}, 422),
    ],
)
def test_a_bad_request_is_refused(ada, fields, status):
    assert ask(ada, **fields).status_code == status
    assert not Seek.objects.exists()


def test_asking_needs_an_account_and_is_limited(client, ada, wait):
    assert client.post("/quick-match/").url.startswith("/accounts/login/")
    statuses = [ask(ada).status_code for _ in range(seeking.SEEKS_A_MINUTE + 1)]
    assert statuses[-2:] == [302, 429]


def test_more_seekers_take_the_lobby_no_more_queries(ada, ben, cy):
    client = cast.client_of(ada)
    few = count_queries(client, "/")
    for who, game in ((ada, "whot"), (ben, "nou"), (cy, "catan")):
        ask(who, "turn", game)
    assert count_queries(client, "/") == few
