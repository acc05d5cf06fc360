import pytest

from lobby.access.blocks import block
from lobby.accounts.guests import new_guest
from lobby.boards.registry import presenter_of
from lobby.matches import seating
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan
from lobby.matchmaking import challenges
from lobby.moderation import bans
from lobby.notifications.models import Kind, Notice
from lobby.refusals import Forbidden
from tests import cast
from tests.lobby.queries import count_queries


def challenge(player, name="Ben", **fields):
    posted = {"name": name, "game": "whot", "pace": "live", **fields}
    return cast.client_of(player).post("/challenges/", posted)


def test_the_challenged_gets_a_notice_and_accepting_starts_a_rated_match(ada, ben):
    ticket, client = Ticket.new(), cast.client_of(ben)
    table = challenge(ada, " bEN ", ticket=ticket.signed, word="one", preset="original").url
    notice = Notice.objects.get(player=ben, kind=Kind.INVITATION)
    assert notice.text == "Ada challenges you to Whot (Live, 30 seconds a turn · Rated · Original)."
    assert ticket.commitment in client.get(notice.url).text
    assert notice.url in client.get("/").text

    client.post(table + "join/", {"word": "two"})
    cast.client_of(ada).post(table + "ready/")
    match = Match.objects.get()
    assert (match.status, match.is_rated, match.options["rules"]) == ("playing", True, "original")
    assert dict(Seat.objects.values_list("player", "word")) == {ada.pk: "one", ben.pk: "two"}
    assert Notice.objects.filter(player=ada, kind=Kind.MATCH_BEGAN).exists()
    assert client.get(notice.url).url == table
    assert not challenges.involving(ben).exists()


def test_both_choose_a_deck_where_the_game_has_them(ada, ben):
    presenter = presenter_of("gwent")
    deck = presenter.setup_choices(ada)[1]
    challenge(ada, game="gwent", setup=deck.key)
    assert ada.seats.get().setup == presenter.game.check_setup(deck.setup)
    assert 'name="setup"' in cast.client_of(ben).get(Notice.objects.get(player=ben).url).text


def test_declining_calls_the_table_off_and_tells_the_challenger(ada, ben):
    challenge(ada)
    page, waiting = Notice.objects.get(player=ben).url, cast.client_of(ada)
    assert waiting.get(page + "answer/").status_code == 204
    cast.client_of(ben).post(page + "decline/")
    assert Match.objects.get().status == "aborted"
    assert Notice.objects.get(player=ada).text == "Ben declined your challenge to Whot."
    assert waiting.get(page + "answer/")["HX-Redirect"] == "/"


def test_nobody_else_can_see_accept_or_decline_a_challenge(ada, ben, cy):
    table, client = challenge(ada).url, cast.client_of(cy)
    page = Notice.objects.get(player=ben).url
    assert client.get(page).status_code == client.post(page + "decline/").status_code == 404
    assert "kept for other players" in client.post(table + "join/").text
    assert challenges.pending_for(ben).exists()


def test_at_a_larger_table_only_one_seat_is_kept(ada, ben, cy):
    match_id = challenges.issue(ada, ben, Plan(game="whot", players=3)).pk
    seating.join(match_id, cy)
    with pytest.raises(Forbidden, match="kept for other players"):
        seating.join(match_id, cast.player("Di"))
    assert seating.join(match_id, ben).status == "playing"


def test_the_seat_is_kept_only_until_it_is_taken_or_the_challenger_leaves(ada, ben, cy):
    taken, left = (challenges.issue(ada, it, Plan(game="whot", players=3)).pk for it in (ben, cy))
    seating.join(taken, ben)
    assert not challenges.involving(ben).exists()
    assert seating.join(taken, cy).status == "playing"

    seating.join(left, ben)
    seating.leave(left, ada)
    seating.join(left, cast.player("Di"))
    assert seating.join(left, cast.player("Eve")).status == "playing"


def test_leaving_the_table_withdraws_the_challenge(ada, ben):
    table = challenge(ada).url
    page = Notice.objects.get(player=ben).url
    cast.client_of(ada).post(table + "leave/")
    assert str(challenges.IS_GONE) in cast.client_of(ben).get(page).text


def test_an_unanswered_live_challenge_lapses_in_an_hour(ada, ben, wait):
    challenge(ada)
    wait(minutes=61)
    assert not challenges.involving(ben).exists()


def test_a_challenge_offers_all_of_a_tables_choices(ada, ben):
    table = {"players": 3, "pace": "turn:3600", "timeout_forfeits": "on", "option_hand_size": 3}
    challenge(ada, game="nou", whole="nou", **table)
    match = Match.objects.get()
    assert (match.size, match.turn_seconds, match.options["hand_size"]) == (3, 3600, 3)
    notice, client = Notice.objects.get(player=ben), cast.client_of(ben)
    for text in (notice.text, client.get(notice.url).text, client.get("/").text):
        assert "One timeout loses" in text


def test_one_games_fields_are_not_sent_as_anothers(ada, ben):
    assert "Here are the choices for Whot." in challenge(ada, whole="nou").text
    assert not Match.objects.exists()


def test_a_challenge_to_one_who_blocks_looks_like_any_that_is_not_answered(ada, ben, wait):
    block(ben, ada)
    wait(seconds=1)
    table = challenge(ada).url
    wait(minutes=59)
    assert "A seat is kept for <b>Ben</b>" in cast.client_of(ada).get(table).text
    assert not Notice.objects.exists()
    assert not challenges.pending_for(ben).exists()
    wait(minutes=2)
    assert not challenges.involving(ada).exists()


def test_a_block_ends_a_pending_challenge_as_if_it_were_declined_or_withdrawn(ada, ben, cy, wait):
    challenge(ada)
    challenge(cy)
    block(ben, ada)
    block(cy, ben)
    wait(seconds=1)
    assert not challenges.pending().exists()
    assert Notice.objects.get(player=ada).text == "Ben declined your challenge to Whot."


def test_a_challenger_is_reminded_of_their_own_block(ada, ben):
    block(ada, ben)
    assert "You have blocked Ben." in challenge(ada).text
    assert not Match.objects.exists()


@pytest.mark.parametrize("players", [2, 3])
def test_a_ban_ends_the_challenges_to_that_player(ada, ben, players, wait):
    challenge(ada, players=players)
    bans.deactivate(ben)
    wait(seconds=1)
    assert Match.objects.get().status == "aborted"
    assert Notice.objects.filter(player=ada).count() == 1
    assert "Ben cannot be challenged." in challenge(ada).text


def test_a_double_click_sends_one_challenge_and_a_repeat_is_refused(ada, ben):
    ticket = Ticket.new().signed
    assert challenge(ada, ticket=ticket).url == challenge(ada, ticket=ticket).url
    assert "yet to answer" in challenge(ada, ticket=Ticket.new().signed).text
    assert Notice.objects.count() == 1


def test_one_ticket_serves_only_one_challenge(ada, ben, cy):
    ticket = Ticket.new().signed
    assert challenge(ada, ticket=ticket).url != challenge(ada, "Cy", ticket=ticket).url


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"name": "<b>Zed"}, "No player has that name."),
        ({"name": "Z\0ed"}, "No player has that name."),
        ({"name": "ada"}, "You cannot challenge yourself."),
        ({"game": "chess"}, "This site has no such game."),
        ({"pace": "brisk"}, "The pace must be"),
        ({"preset": "mine"}, "not one of the available choices"),
    ],
)
def test_a_bad_challenge_says_why_and_keeps_what_was_typed(ada, ben, fields, why):
    response = challenge(ada, **fields)
    assert why in response.text
    assert response.context["name"] == fields.get("name", "Ben")
    assert "<b>Zed" not in response.text
    assert not Match.objects.exists()


def test_a_guest_cannot_be_challenged(ada):
    assert challenge(ada, new_guest().username).status_code == 404


def test_challenges_are_limited_even_when_withdrawn(ada, ben, wait, monkeypatch):
    monkeypatch.setattr(challenges, "CHALLENGES_AN_HOUR", 2)
    for _ in range(2):
        cast.client_of(ada).post(challenge(ada).url + "leave/")
    assert challenge(ada).status_code == 429


def test_more_challenges_take_the_lobby_no_more_queries(ada, ben, cy):
    client = cast.client_of(ben)
    challenge(ada)
    few = count_queries(client, "/quick-match/news/")
    challenge(cy)
    challenge(cy, game="nou")
    assert count_queries(client, "/quick-match/news/") == few
