import hashlib

import pytest

import games
from lobby.matches import records, seating, states
from lobby.matches.deal import Ticket
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.refusals import Conflict, Forbidden, Invalid, TooFast
from tests import cast


def table(host, players=3, **plan):
    return open_table(host, Plan(game="whot", players=players, **plan)).id


def names(match):
    return [chair.name for chair in states.load(match).chairs]


def test_a_table_starts_when_its_seats_are_full(ada, ben, cy):
    match = table(ada)
    assert seating.join(match, ben).status == "open"

    match_state = seating.join(match, cy)

    assert (match_state.status, match_state.is_rated) == ("playing", True)
    assert [chair.on_turn for chair in match_state.chairs] == [True, False, False]


def test_joining_twice_takes_one_seat(ada, ben):
    match = table(ada)
    seating.join(match, ben)
    seating.join(match, ben)
    assert names(match) == ["Ada", "Ben"]


def test_every_change_raises_the_revision(ada, ben):
    match = table(ada)
    seating.join(match, ben)
    seating.leave(match, ben)
    assert states.load(match).revision == 3


def test_when_the_host_leaves_the_next_person_hosts(ada, ben):
    match = table(ada, 4, bots=["casual"])
    seating.join(match, ben)
    seating.leave(match, ada)
    assert Match.objects.get().host == ben


def test_a_table_with_only_bots_left_disappears(ada):
    seating.leave(table(ada, bots=["casual"]), ada)
    assert not Match.objects.exists()


def test_a_table_disappears_when_nobody_has_sat_down_for_long(ada, ben, wait):
    live, by_turn = table(ada, pace="live"), table(ada)
    wait(minutes=59)
    seating.join(live, ben)
    wait(minutes=59)
    assert Match.objects.count() == 2

    wait(minutes=1)
    assert Match.objects.get().pk == by_turn
    wait(days=3)
    assert not Match.objects.exists()


def test_a_table_that_started_early_never_goes_stale(ada, wait):
    match = table(ada, bots=["casual"])
    seating.start_early(match, ada)
    wait(days=30)
    assert (states.load(match).status, states.load(match).size) == ("playing", 2)


def test_starting_early_settles_the_options_for_those_present(ada, ben):
    match = open_table(ada, Plan(game="nou", players=9)).id
    seating.join(match, ben)
    seating.start_early(match, ada)
    assert Match.objects.get().options["decks"] == 1


def test_a_host_cannot_start_alone(ada):
    with pytest.raises(Invalid, match="needs 2 players"):
        seating.start_early(table(ada), ada)


def test_the_host_can_add_a_bot_and_remove_a_player(ada, ben):
    match = table(ada, 4)
    seat = seating.join(match, ben).chair_of(ben.pk).id

    seating.add_bot(match, ada, "strong")
    seating.remove(match, ada, seat)

    assert [chair.bot_level for chair in states.load(match).chairs] == ["", "strong"]


def test_only_the_host_runs_the_table(ada, ben):
    match = table(ada)
    hosts_seat = seating.join(match, ben).chair_of(ada.pk).id
    for action, *more in (
        (seating.add_bot, "casual"),
        (seating.remove, hosts_seat),
        (seating.start_early,),
    ):
        for who in (ben, None):
            with pytest.raises(Forbidden, match="Only the host"):
                action(match, who, *more)


def test_nobody_leaves_or_is_removed_once_the_game_is_on(ada, ben):
    match = cast.match(ada, ben)
    with pytest.raises(Conflict):
        seating.leave(match, ben)
    with pytest.raises(Conflict):
        seating.remove(match, ada, states.load(match).chair_of(ben.pk).id)


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 9}, "2 to 8 players"),
        ({"options": {"jokers": True}}, "no option 'jokers'"),
        ({"players": 8, "options": {"hand_size": 12}}, "at most 5"),
        ({"bots": ["casual"] * 2}, "0 to 1 bots"),
        ({"bots": ["genius"]}, "level"),
        ({"pace": "blitz"}, "live, turn or untimed"),
        ({"pace": "live", "turn_seconds": 9}, "10 seconds to 10 minutes"),
        ({"pace": "turn", "turn_seconds": 14 * 86400 + 1}, "1 hour to 14 days"),
    ],
)
def test_a_table_that_cannot_be_is_refused_by_name(ada, plan, words):
    with pytest.raises(Invalid, match=words):
        open_table(ada, Plan(**{"game": "whot", "players": 2, **plan}))
    assert not Match.objects.exists()


def test_an_account_has_at_most_fifty_open_tables(ada):
    for _ in range(50):
        table(ada)
    with pytest.raises(TooFast, match="50 open tables"):
        table(ada)


def test_a_match_with_a_bot_or_a_guest_is_unrated(ada):
    guest = cast.player("Guest-1", is_guest=True)
    assert not states.load(cast.match(ada, "casual")).is_rated
    assert not states.load(cast.match(ada, guest)).is_rated


def test_the_seed_comes_from_the_committed_secret_and_the_words(ada, ben):
    ticket = Ticket.new()
    match = open_table(ada, Plan(game="nou", players=2), ticket=ticket, word="one").id
    seating.join(match, ben, "two")
    with pytest.raises(Forbidden):
        records.record_of(match)
    cast.move(match, ada, "forfeit")

    record = records.record_of(match)

    secret = record["proof"]["secret"]
    assert ticket.commitment == hashlib.sha256(secret.encode()).hexdigest()
    assert record["seed"] == hashlib.sha256(f"{secret}\none\ntwo".encode()).hexdigest()
    assert games.replay(record).dump() == Match.objects.get().restore().dump()


def test_the_host_does_not_always_move_first(ada):
    states_ = [open_table(ada, Plan(game="whot", players=2, bots=["casual"])) for _ in range(40)]
    assert {match_state.chair_of(ada.pk).number for match_state in states_} == {0, 1}


def test_a_ticket_whose_secret_is_spent_opens_a_table_with_a_new_one(ada, wait):
    ticket, plan = Ticket.new(), Plan(game="nou", players=2)
    first = open_table(ada, plan, ticket=ticket, word="one")
    wait(minutes=1)

    second = open_table(ada, plan, ticket=ticket, word="one")

    assert second.commitment != first.commitment
    assert Match.objects.get(pk=second.id).seats.get().word == ""


def test_a_forged_ticket_is_not_read():
    assert Ticket.from_form(Ticket.new().signed.replace(":", "a:")) is None


def test_a_word_cannot_pass_for_two(ada, ben):
    with pytest.raises(Invalid, match="one line"):
        seating.join(table(ada), ben, "one\ntwo")


def test_a_rematch_keeps_the_rules_and_bots_and_is_opened_once(ada, ben):
    match = cast.match(ada, ben, "strong", options={"stack": True}, pace="live", turn_seconds=20)
    with pytest.raises(Conflict):
        ask_for_rematch(match, ada, None, "")
    cast.move(match, ada, "forfeit")
    cast.move(match, ben, "forfeit")

    again = states.load(ask_for_rematch(match, ben, None, ""))

    assert ask_for_rematch(match, ada, None, "") == again.id
    assert (again.options["stack"], again.pace, again.turn_seconds) == (True, "live", 20)
    assert [chair.bot_level or chair.name for chair in again.chairs] == ["Ben", "strong"]
    assert again.is_private
