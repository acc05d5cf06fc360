import pytest

from lobby.access.blocks import block
from lobby.matches import deal, states
from lobby.matches.deal import Ticket
from lobby.matches.models import Match
from lobby.matches.opening import Entrant, Plan, start_match
from lobby.matches.starting import seed_of, words_of
from lobby.refusals import Invalid, Refusal

FOR_TWO = Plan(game="whot", players=2)


def test_a_given_order_is_kept_whatever_the_seed(ada, ben):
    for _ in range(8):
        entrants = [Entrant(ben), "strong", Entrant(ada)]
        match_state = start_match(Plan(game="whot", players=3), entrants, in_order=True)
        seated = [(it.number, it.bot_level or it.name) for it in match_state.chairs]
        assert (match_state.status, seated) == ("playing", [(0, "Ben"), (1, "strong"), (2, "Ada")])


def test_otherwise_the_seed_gives_the_order(ada, ben, cy):
    for _ in range(8):
        match_state = start_match(Plan(game="whot", players=3), [*map(Entrant, (ada, ben, cy))])
        match, seats = states.read(match_state.id)
        assert [seat.arrival for seat in seats] == deal.seating(seed_of(match, seats), 3)


def test_a_word_counts_only_with_the_unused_ticket_that_it_answers(ada, ben):
    ticket, entrants = Ticket.new(), [Entrant(ada, "mine"), Entrant(ben)]
    started = [start_match(FOR_TWO, entrants, ticket=it) for it in (ticket, ticket, None)]

    assert [it.commitment == ticket.commitment for it in started] == [True, False, False]
    assert [words_of(states.read(it.id)[1])[0] for it in started] == ["mine", "", ""]


def test_the_players_must_fill_the_table_and_one_must_be_a_person(ada):
    for entrants in ([Entrant(ada)], [Entrant(ada)] * 2, ["casual"] * 2):
        with pytest.raises(Invalid, match="2 different players"):
            start_match(FOR_TWO, entrants)


def test_nothing_is_left_if_one_player_may_not_sit(ada, ben):
    block(ada, ben)
    with pytest.raises(Refusal):
        start_match(FOR_TWO, [Entrant(ada), Entrant(ben)])
    assert not Match.objects.exists()
