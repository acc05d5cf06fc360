"""The gate that every move passes, with a test for each refusal."""

import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import games
from lobby.live import broadcast
from lobby.matches import records, rulings, seating, states, storage
from lobby.matches.models import Match, Move, Seat
from lobby.matches.moves import make_move
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound, Stale, TooFast, Unavailable
from tests import cast

TAKING = {"hands": [["2s"], ["3c", "4c"]], "top": "7h", "draw": ["3s", "4s", "5h", "6s", "8s"]}


@pytest.fixture
def match(ada, ben):
    return cast.match(ada, ben, position=cast.SHORT_GAME)


def stored(match):
    return Match.objects.values().get(pk=match), list(Move.objects.values())


def test_a_move_is_logged_in_canonical_text_and_passes_the_turn(match, ada):
    match_state = make_move(match, ada, " 3 BALL ", 0, "k")

    assert [(it.number, it.seat, it.text) for it in Move.objects.all()] == [(1, 0, "play circle 3")]
    assert (match_state.version, [chair.on_turn for chair in match_state.chairs]) == (
        1,
        [False, True],
    )
    assert Match.objects.get().restore().view(None)["top"] == "circle 3"


def test_a_key_that_comes_again_succeeds_and_changes_nothing(match, ada):
    make_move(match, ada, "market", 0, "k")
    before = stored(match)

    assert make_move(match, ada, "market", 0, "k").version == 1
    assert stored(match) == before


def test_two_players_may_use_the_same_key(match, ada, ben):
    make_move(match, ada, "market", 0, "k")
    assert make_move(match, ben, "market", 1, "k").version == 2


def test_the_key_of_the_last_move_still_succeeds_once_the_game_is_over(match, ada):
    make_move(match, ada, "forfeit", 0, "k")
    assert make_move(match, ada, "forfeit", 0, "k").result == [2, 1]


@pytest.mark.parametrize("key", ["\0", "\ud800", "k" * 10_000])
def test_any_text_can_be_a_key(match, ada, key):
    make_move(match, ada, "market", 0, key)
    assert make_move(match, ada, "market", 0, key).version == 1


def test_shorthand_makes_several_moves_under_one_key(ada, ben):
    match = cast.match(ada, ben, game="nou", position=TAKING)

    make_move(match, ada, ".3", 0, "k")
    make_move(match, ada, ".3", 0, "k")

    assert [(it.text, bool(it.key)) for it in Move.objects.all()] == [
        ("take", True),
        ("take", False),
        ("take", False),
    ]


def test_a_move_from_before_ones_own_last_is_stale(ada, ben):
    match = cast.match(ada, ben, game="nou", position=TAKING)
    make_move(match, ada, "take", 0, "first")

    with pytest.raises(Stale):
        make_move(match, ada, "take", 0, "second")


def test_a_move_from_before_ones_turn_began_is_stale(match, ada, ben):
    cast.move(match, ada, "market")
    with pytest.raises(Stale):
        make_move(match, ben, "market", 0, "k")


def test_two_players_who_discard_at_once_do_not_refuse_each_other(ada, ben):
    position = {"hands": [{"ore": 8}, {"wool": 8}], "dice": [7]}
    match = cast.match(ada, ben, game="catan", position=position)
    seen = cast.move(match, ada, "roll").version

    make_move(match, ada, "discard 4 ore", seen, "k")

    assert make_move(match, ben, "discard 4 wool", seen, "k").version == seen + 8


def test_a_forfeit_is_never_stale(match, ada, ben):
    cast.move(match, ada, "market")
    assert make_move(match, ben, "Forfeit", 0, "k").result == [1, 2]


@pytest.mark.parametrize(
    ("who", "text", "version", "refusal", "words"),
    [
        ("cy", "market", 0, Forbidden, "no seat"),
        ("ada", "market", 1, Stale, "moved on"),
        ("ada", "market", -1, Stale, "moved on"),
        ("ada", "nonsense", 7, Stale, "moved on"),
        ("ben", "market", 0, Invalid, "not your turn"),
        ("ada", "star 5", 0, Invalid, "star 5"),
        ("ada", "\0", 0, Invalid, "."),
        ("ada", "market".ljust(201), 0, Invalid, "200 characters"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(
    request, match, who, text, version, refusal, words
):
    before = stored(match)
    with pytest.raises(refusal, match=words):
        make_move(match, request.getfixturevalue(who), text, version, "k")
    assert stored(match) == before


def test_a_move_of_just_the_longest_length_is_read(match, ada):
    assert make_move(match, ada, "market".ljust(200), 0, "k").version == 1


def test_a_refused_key_can_be_used_again(match, ada):
    with pytest.raises(Invalid):
        make_move(match, ada, "star 5", 0, "k")
    assert make_move(match, ada, "market", 0, "k").version == 1


def test_there_is_no_moving_before_the_start_in_a_pause_or_after_the_end(match, ada):
    waiting = open_table(ada, Plan(game="whot", players=2)).id
    with pytest.raises(Conflict, match="not started"):
        cast.move(waiting, ada, "market")

    with changing(match) as change:
        rulings.pause(change)
    with pytest.raises(Conflict, match="paused"):
        cast.move(match, ada, "market")

    with changing(match) as change:
        rulings.abort(change)
    with pytest.raises(Invalid, match="over"):
        cast.move(match, ada, "market")


def test_a_match_that_does_not_exist_is_not_found(ada):
    with pytest.raises(NotFound):
        make_move("nosuchmatch", ada, "market", 0, "k")


@pytest.mark.usefixtures("wait")
def test_moves_past_the_rate_are_refused(match, ada, settings):
    settings.MOVES_A_SECOND = 50
    for _ in range(50):
        make_move(match, ada, "market", 0, "k")
    with pytest.raises(TooFast, match="50 moves a second"):
        make_move(match, ada, "market", 0, "k")


def test_the_last_card_finishes_the_match_and_places_the_seats(match, ada, ben):
    for who, text in ((ada, "circle 3"), (ben, "market"), (ada, "circle 4")):
        match_state = cast.move(match, who, text)

    assert (match_state.status, match_state.ending, match_state.result) == (
        "finished",
        "played",
        [1, 2],
    )
    assert not any(chair.on_turn or chair.deadline for chair in match_state.chairs)


def test_a_move_is_announced_only_after_its_commit(
    match, ada, monkeypatch, django_capture_on_commit_callbacks
):
    announced = []
    monkeypatch.setattr(broadcast, "_dispatch", announced.extend)

    with django_capture_on_commit_callbacks(execute=True):
        cast.move(match, ada, "market")
        assert announced == []

    match_state, for_spectators = (
        it["match_state"] for _, it in announced if it["type"] == "match.changed"
    )
    assert for_spectators is match_state
    assert states.unpack(match_state).version == 1
    assert Match.objects.get().secret not in msgspec.json.encode(match_state).decode()


def test_a_match_state_crosses_redis_whole_without_the_secret_and_is_shared(match, ada, settings):
    cast.move(match, ada, "market")
    match_state = states.load(Match.objects.get().pk)
    settings.REDIS_URL = "redis://localhost"

    text = states.pack(match_state)

    assert Match.objects.get().secret not in text
    assert states.unpack(text) == match_state
    assert states.unpack(text) is states.unpack(states.pack(match_state))


def test_a_failing_engine_pauses_its_match_and_stores_no_move(match, ada, monkeypatch):
    monkeypatch.setattr(games.get("whot"), "apply", lambda *_: {}["the star 5"])

    with pytest.raises(Unavailable):
        cast.move(match, ada, "market")

    assert Match.objects.values_list("status", "failure", "version").get() == (
        "paused",
        "KeyError",
        0,
    )


def test_a_live_move_takes_few_queries(ada, ben):
    match = cast.match(ada, ben, position=cast.SHORT_GAME, pace="live")
    cast.move(match, ada, "market")

    with CaptureQueriesContext(connection) as queries:
        make_move(match, ben, "market", 1, "k")

    # The match, its seats and the key are read; the move, the match and two seats are written.
    assert len([it for it in queries if "SAVEPOINT" not in it["sql"]]) == 8


@pytest.mark.parametrize("game", games.names())
def test_replaying_the_log_gives_the_snapshot(ada, ben, game):
    match = open_table(ada, Plan(game=game, players=2), word="mine").id
    match_state = seating.join(match, ben, "theirs")
    players = {match_state.chair_of(who.pk).number: who for who in (ada, ben)}
    bot = games.bot(game, "casual", seed=1)
    while match_state.version < 60 and not match_state.is_over:
        seat = match_state.table.waiting_for()[-1]
        text = bot.choose(match_state.table.view(seat), match_state.table.legal_moves(seat))
        match_state = cast.move(match, players[seat], text)
    if not match_state.is_over:
        cast.move(match, ada, "forfeit")

    record = records.record_of(match)
    replayed = games.replay(record)

    assert replayed.dump() == Match.objects.get().restore().dump()
    assert replayed.result == record["result"]


def test_the_recent_log_reaches_back_to_each_players_last_move(ada, ben):
    position = {"hands": [["2s"], ["3c"]], "top": "7h", "draw": ["3s"] * 40}
    match = cast.match(ada, ben, game="nou", position=position)
    assert len(cast.move(match, ada, ".30").recent) == 30


def test_the_write_paths_own_statements_read_what_the_orm_reads(ada):
    match = Match.objects.get(pk=cast.match(ada, "casual", pace="live"))

    def fields(*found):
        return [[getattr(it, field.attname) for field in it._meta.concrete_fields] for it in found]

    with changing(match.pk) as change:
        assert fields(change.match, *change.seats) == fields(match, *match.seats.all())
        assert fields(change.seats[0].player) == fields(match.host)
        assert change.seats[1].player is None


def test_a_locked_match_is_read_as_the_orm_reads_it(ada, ben):
    match_id = cast.match(ada, ben, "casual", pace="live")
    Seat.objects.filter(player=ada).update(setup={"deck": "a"})

    match, seats = storage.lock(match_id)

    def stored(row):
        return {field.attname: getattr(row, field.attname) for field in row._meta.fields}

    for row in (match, *seats, seats[0].player, seats[1].player):
        assert repr(stored(row)) == repr(stored(type(row).objects.get(pk=row.pk)))
    assert seats[2].player is None
