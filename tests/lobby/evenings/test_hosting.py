import pytest

from lobby.evenings import score
from lobby.matches import hosting, records, rulings, seating, states
from lobby.matches.deal import Ticket
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden
from lobby.replays.proof import verify
from tests import cast
from tests.lobby.replays import dealt


def names(match_id):
    return [chair.name for chair in states.load(match_id).chairs]


def seat_id(match_id, who):
    return states.load(match_id).chair_of(who.pk).id


def test_a_chosen_order_is_played_friendly_proved_and_kept_for_the_rematch(ada, ben, cy):
    plan = Plan(game="whot", players=3)
    table = open_table(ada, plan, ticket=Ticket.new(), word="by Ada").id
    hosting.keep_order(table, ada)
    seating.join(table, ben, "by Ben")
    seating.join(table, cy, "by Cy")
    for _ in range(2):
        hosting.move_seat(table, ada, seat_id(table, cy), 1)
    assert "waits for its host" in cast.client_of(ben).get(f"/matches/{table}/").text
    seating.start_early(table, ada)
    assert (names(table), states.load(table).is_rated) == (["Cy", "Ada", "Ben"], False)

    verdict = verify(records.record_of(dealt.play(table)), None)
    assert [it.word for it in verdict.seating] == ["by Cy", "by Ada", "by Ben"]
    assert not next(it for it in verdict.findings if it.subject == "Seating").is_proved

    for who in (ben, ada, cy):
        rematch = ask_for_rematch(table, who, None, "")
    assert (names(rematch), states.load(rematch).status) == (["Cy", "Ada", "Ben"], "playing")


def test_a_table_that_must_be_rated_keeps_its_lot(ada):
    table = open_table(ada, Plan(game="whot", players=3, rated=True)).id
    with pytest.raises(Conflict, match="drawn by lot"):
        hosting.keep_order(table, ada)


def test_a_host_who_passes_the_table_keeps_the_seat_and_loses_the_powers(ada, ben):
    table = open_table(ada, Plan(game="whot", players=3)).id
    seating.join(table, ben)
    cast.client_of(ada).post(f"/matches/{table}/pass/", {"seat": seat_id(table, ben)})
    with pytest.raises(Forbidden):
        seating.start_early(table, ada)
    seating.start_early(table, ben)
    assert sorted(names(table)) == ["Ada", "Ben"]


def test_the_company_goes_on_with_its_bots_and_a_voided_match_leaves_the_score(ada, ben):
    first = dealt.play(dealt.match(ada, ben, game="nou", bots=["random"]))
    host, other = cast.client_of(ada), cast.client_of(ben)
    page = f"/matches/{first}/next-game/"
    offers = host.get(page).text
    assert ("On to Whot" in offers, "On to Gwent" in offers) == (True, False)

    second = host.post(page, {"game": "whot"}).url.split("/")[2]
    assert "Running score" in host.get(f"/matches/{second}/").text
    assert "On to Whot" in other.get(f"/matches/{first}/").text
    with pytest.raises(Conflict, match="has chosen Whot"):
        ask_for_rematch(first, ben, None, "")
    other.post(page, {"ticket": Ticket(second).signed})
    assert sorted(names(second)) == sorted(names(first))

    dealt.play(second)
    both = score.at_table(states.load(second))
    assert ([it.played for it in both], sum(it.points for it in both)) == ([2, 2, 2], 3)
    with changing(first) as change:
        rulings.void(change)
    left = score.at_table(states.load(second))
    assert {it.seat.name: it.place for it in left} == {
        chair.name: chair.place for chair in states.load(second).chairs
    }
    assert sum(it.points for it in left) == 1.5


def test_a_game_with_decks_asks_each_for_theirs(ada, ben):
    first = dealt.play(dealt.match(ada, ben))
    page = f"/matches/{first}/next-game/"
    assert "Your deck" in cast.client_of(ada).get(page).text
    second = cast.client_of(ada).post(page, {"game": "gwent"}).url
    assert f'href="{second}"' in cast.client_of(ben).get(f"/matches/{first}/").text
    assert "Your deck" in cast.client_of(ben).get(second).text
