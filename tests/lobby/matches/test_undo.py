import json
import random

import pytest
from django.utils import timezone

import games
from lobby.matches import bots, change, consent, giving_orders, log, records, rulings, states, undo
from lobby.matches.models import Move, Seat
from lobby.matches.moves import make_move, make_page_move
from lobby.matches.opening import Entrant, Plan, start_match
from lobby.matches.writing import changing
from lobby.notifications.models import Kind, Notice
from lobby.refusals import Conflict, Forbidden, Stale
from lobby.replays.sources import match_source
from tabletop.terminal import verify
from tests import cast

pytestmark = pytest.mark.usefixtures("wait")

HOUR = 3600
# A 1 is "Hold on": its player goes again.
DEAL = {
    "hands": [
        ["circle 1", "circle 3", "circle 4", "star 3", "star 4"],
        ["circle 10", "circle 11", "triangle 12", "triangle 13"],
    ],
    "top": "circle 7",
    "draw": cast.MARKET,
}


def friendly(*seated, **plan):
    return cast.match(*seated, **{"position": DEAL, "rated": False, **plan})


def ask(match, who, *, agrees=True):
    return undo.ask_or_answer(match, who, states.load(match).version, agrees=agrees)


def agree_to_undo(match, asker, *others):
    for who in (asker, *others):
        match_state = ask(match, who)
    return match_state


def why_not(match, who):
    match_state = states.load(match)
    assert not undo.can_ask(match_state, match_state.chair_of(who.pk))
    with pytest.raises(Conflict) as refusal:
        ask(match, who)
    return str(refusal.value)


def left(match, number):
    deadline = Seat.objects.get(match=match, number=number).deadline
    return deadline and (deadline - timezone.now()).total_seconds()


def play_first_legal(match, who):
    match_state = states.load(match)
    return cast.move(match, who, match_state.legal_moves(match_state.chair_of(who.pk))[0])


@pytest.fixture
def played(ada, ben):
    match = friendly(ada, ben)
    cast.move(match, ada, "circle 3")
    return match


def test_a_request_changes_the_revision_and_only_the_undo_the_version(ada, ben):
    match = friendly(ada, ben)
    opening = states.load(match).table.dump()
    moved = cast.move(match, ada, "circle 3")
    asked = ask(match, ada)
    assert (asked.version, asked.revision) == (1, moved.revision + 1)
    assert (asked.proposal.seat, asked.proposal.waiting_for) == (0, (1,))
    undone = ask(match, ben)
    assert (undone.version, undone.proposal, undone.table.dump()) == (2, None, opening)
    assert list(Move.objects.values_list("number", "undoes")) == [(1, None), (2, 1)]


def test_moves_in_flight_are_stale_and_the_same_move_can_be_made_again(ada, ben):
    match = friendly(ada, ben)
    make_page_move(match, ada, "circle 3", 0)
    agree_to_undo(match, ada, ben)
    with pytest.raises(Stale):
        make_move(match, ben, "circle 10", 1, "late")
    with pytest.raises(Stale):
        undo.ask_or_answer(match, ada, 1)
    assert make_page_move(match, ada, "circle 3", 0).version == 2  # Only the old post, resent.
    assert make_page_move(match, ada, "circle 3", 2).table.view(0)["top"] == "circle 3"


def test_a_move_ends_the_request(played, ada, ben):
    ask(played, ada)
    assert cast.move(played, ben, "circle 10").proposal is None


@pytest.mark.parametrize(
    ("reply", "reason"),
    [("market", "A card has been drawn since."), ("circle 10", "Another player has shown a card")],
)
def test_a_reply_that_reveals_something_bars_the_undo(played, ada, ben, reply, reason):
    cast.move(played, ben, reply)
    assert reason in why_not(played, ada)


def test_a_card_that_was_shown_and_taken_back_has_still_been_seen(played, ada, ben):
    cast.move(played, ben, "circle 10")
    agree_to_undo(played, ben, ada)
    assert why_not(played, ada) == "Another player has shown a card since."


def test_the_other_refusals(ada, ben, cy):
    match = friendly(ada, ben)
    assert why_not(match, ada) == "You have no move to undo."
    cast.move(match, ada, "market")
    assert "A card has been drawn" in why_not(match, ada)
    cast.move(match, ben, "circle 10")
    with pytest.raises(Forbidden):
        ask(match, cy)
    with changing(match) as staff:
        rulings.pause(staff)
    assert why_not(match, ben) == "The match is paused."
    cast.move(match := friendly(ada, ben), ada, "forfeit")
    assert why_not(match, ada) == "The game is over."
    cast.move(match := friendly(ada, ben, rated=True), ada, "circle 3")
    assert why_not(match, ada) == "Moves cannot be undone in a rated match."


def test_a_forfeit_is_not_undone(ada, ben, cy):
    match = friendly(ada, ben, cy, game="catan", position=None)
    play_first_legal(match, ada)
    cast.move(match, cy, "forfeit")
    assert why_not(match, ada) == "A player has left the game since."


def test_a_player_can_be_declined_three_times(played, ada, ben):
    ask(played, ada)
    ask(played, ada, agrees=False)  # To withdraw is not to be declined.
    for _ in range(consent.MOST_DECLINED):
        ask(played, ada)
        assert ask(played, ben, agrees=False).version == 1
    assert "3 times" in why_not(played, ada)


def test_against_bots_it_is_at_once_and_takes_their_quiet_moves_too(ada, wait):
    match = friendly(ada, "casual", game="catan", position=None)
    opening = states.load(match).table.dump()
    play_first_legal(match, ada)
    settled = states.load(match).table.dump()
    play_first_legal(match, ada)
    for _ in range(4):
        wait(seconds=5)
    assert states.load(match).version == 6
    assert ask(match, ada).table.dump() == settled
    assert ask(match, ada).table.dump() == opening
    wait(seconds=5)
    assert states.load(match).version == 8


def test_a_bot_that_was_thinking_makes_no_move(ada, wait, monkeypatch):
    match = friendly(ada, "casual")
    cast.move(match, ada, "circle 3")
    monkeypatch.setattr(bots, "_choose", lambda *_: ask(match, ada) and "market")
    wait(seconds=5)
    assert list(Move.objects.values_list("text", flat=True)) == ["play circle 3", "undo"]


def test_a_bot_gives_people_time_to_agree(ada, ben, wait):
    deal = {**DEAL, "hands": [*DEAL["hands"], ["star 7", "star 8"]]}
    match = friendly(ada, "casual", ben, position=deal)
    cast.move(match, ada, "circle 3")
    ask(match, ada)
    wait(seconds=20)
    assert states.load(match).proposal.waiting_for == (2,)
    wait(seconds=20)
    assert (states.load(match).version, states.load(match).proposal) == (2, None)


def test_a_forced_move_is_not_made_again_for_the_player_who_undid_it(ada, ben, wait):
    nothing_fits = {"hands": [["2s"], ["3c", "4c"]], "top": "7h", "draw": []}
    match = friendly(ada, ben, game="nou", position=nothing_fits)
    giving_orders.give(match, ada, ["forced"])
    cast.move(match, ada, "pass")
    agree_to_undo(match, ada, ben)
    giving_orders.give(match, ada, ["forced"])
    wait(minutes=5)
    assert states.load(match).version == 2


def test_the_clock_goes_on_from_where_it_stood_and_the_other_keeps_the_reserve(ada, ben, wait):
    match = friendly(ada, ben, pace="live", turn_seconds=30)
    whole = left(match, 0)
    wait(seconds=40)
    cast.move(match, ada, "circle 3")
    wait(seconds=50)
    agree_to_undo(match, ada, ben)
    assert (left(match, 0), left(match, 1)) == (whole - 40, None)
    cast.move(match, ada, "circle 4")
    assert left(match, 1) == whole


def test_a_turn_that_had_not_ended_gains_no_time(ada, ben, wait):
    match = friendly(ada, ben, pace="turn", turn_seconds=HOUR)
    cast.move(match, ada, "circle 1")
    wait(minutes=10)
    agree_to_undo(match, ada, ben)
    assert left(match, 0) == HOUR - 600


def test_the_notice_of_the_turn_goes_to_the_player_who_has_it_again(played, ada, ben, wait):
    def told():
        return [it.player for it in Notice.objects.filter(kind=Kind.YOUR_TURN).current()]

    wait(minutes=2)
    assert told() == [ben]
    agree_to_undo(played, ada, ben)
    wait(minutes=2)
    assert told() == [ada]


def test_an_undo_never_plays_a_long_run_again(ada, ben, monkeypatch):
    monkeypatch.setattr(change, "LONGEST_RUN_TO_UNDO", 1)
    match = friendly(ada, ben)
    cast.move(match, ada, "circle 1")
    cast.move(match, ada, "circle 3")
    assert agree_to_undo(match, ada, ben).table.view(0)["top"] == "circle 1"
    assert why_not(match, ada) == "That move was made too long ago."


def test_it_is_typed_in_either_language_and_the_log_tells_of_it(played, ada, ben):
    url, client = f"/matches/{played}/", cast.client_of(ada)
    assert 'value="undo"' in client.get(url).text
    assert 'value="undo"' not in cast.client_of(ben).get(url).text
    client.post(f"{url}move/", {"move": " Undo", "version": 1})
    with games.language("de"):
        make_page_move(played, ben, "rückgängig", 1)
    page = client.get(url).text
    assert "data-undone>You played the circle 3." in page
    assert 'data-undoes="1">You undid a move.' in page


@pytest.mark.parametrize("game", games.names())
def test_with_random_undos_the_log_the_snapshot_the_replay_the_record_and_the_proof_agree(
    game, ada, ben, settings, tmp_path, rf
):
    settings.MOVES_A_SECOND = 10_000
    chance = random.Random(game)
    plan = Plan(game=game, players=2, rated=False, turn_seconds=HOUR, pace="turn")
    people = [ada, ben]
    now = start_match(plan, [Entrant(it) for it in people], in_order=True)
    match, dumps, undos = now.id, [now.table.dump()], 0
    (visit := rf.get("/")).user = ada
    while not now.is_over and now.version < 100:
        askers = [it for it in now.chairs if undo.can_ask(now, it)]
        if askers and chance.random() < 0.3:
            seat = chance.choice(askers).number
            now, undos = agree_to_undo(match, people[seat], people[1 - seat]), undos + 1
            del dumps[now.table.version + 1 :]
            assert now.table.dump() == dumps[-1]
            assert cast.client_of(people[seat]).get(f"/matches/{match}/").status_code == 200
        else:
            seat = chance.choice(now.table.waiting_for())
            now = cast.move(match, people[seat], chance.choice(now.table.legal_moves(seat)))
            dumps.append(now.table.dump())
        assert now.version - now.undone == now.table.version == len(dumps) - 1
        if chance.random() < 0.5:
            timeline = match_source(visit, match).timeline
            assert timeline.table_at(timeline.length).dump() == dumps[-1]
    if not now.is_over:
        now = cast.move(match, ada, "forfeit")
    assert undos > 3
    assert log.moves(match).count() == now.version
    record = records.record_of(match)
    assert games.replay(record).dump() == states.load(match).table.dump()
    (file := tmp_path / "match.json").write_text(json.dumps(record))
    verify.main([str(file), "--commitment", now.commitment])  # It exits on any fault.
