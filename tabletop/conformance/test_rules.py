"""What must hold of every game's rules."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import games
from games import Table
from games.core import catalogues
from games.core.bots import PLAIN_LEVELS
from games.core.chance import Chance
from games.core.events import Event, Names
from games.core.limits import MAX_MOVES
from tabletop import extraction
from tabletop.conformance.playouts import (
    copied,
    false_claims,
    leaks_in_events,
    playouts,
    random_move,
    readers,
    scrambled,
    tables,
)

pytestmark = pytest.mark.parametrize("name", games.names())

T = TypeVar("T")


@pytest.fixture
def chance() -> Chance:
    return Chance.from_seed(1, "test")


def some(items: Iterable[T], count: int, chance: Chance) -> list[T]:
    shuffled = list(items)
    chance.shuffle(shuffled)
    return shuffled[:count]


def running_tables(name: str, count: int) -> list[Table]:
    return list(islice((table for table in tables(name, 200) if table.result is None), count))


def known_moves(name: str) -> list[str]:
    return sorted({made.move for playout in playouts(name) for made in playout.played})


def mutated(text: str, chance: Chance) -> str:
    at = chance.below(len(text))
    odd = chance.choice(["0", "-1", "99999999999", " ", ",", "é", "²", "٣", "\0", "\ud800", "{}"])
    words = text.split()
    return chance.choice(
        [
            text[:at],
            text[at:],
            text[:at] + odd + text[at:],
            text[:at] + odd + text[at + 1 :],
            f"{text} {chance.choice(words)}",
            " ".join(some(words, len(words), chance)),
            " ".join(odd if word == words[at % len(words)] else word for word in words),
        ]
    )


def refusal_of(table: Table, seat: int, text: str) -> str | None:
    """Try any text on a copy. It makes a legal move, or is refused and changes nothing."""
    trial = games.restore(before := table.dump())
    try:
        move = trial.play(seat, text)[0].move
    except games.IllegalMove as error:
        why = str(error)
    else:
        may_be_unlisted = move == "forfeit" or table.game.asks_others(move)
        assert move in table.legal_moves(seat) or may_be_unlisted, text
        return None
    assert why, text
    assert trial.dump() == before, text
    return why


def changeable_parts(data: object) -> Iterator[object]:
    """Every list, dict, set and unfrozen struct in a value, however deep."""
    parts: Iterable[object]
    if isinstance(data, msgspec.Struct):
        parts, can_change = msgspec.structs.astuple(data), not data.__struct_config__.frozen
    elif isinstance(data, dict):
        parts, can_change = data.values(), True
    elif isinstance(data, list | set | tuple):
        parts, can_change = data, not isinstance(data, tuple)
    else:
        return
    if can_change:
        yield data
    for part in parts:
        yield from changeable_parts(part)


def check_turn(table: Table) -> None:
    waiting, must_act = table.waiting_for(), table.must_act()
    if table.result is not None:
        assert waiting == must_act == table.offered_to() == []
        return
    assert waiting == sorted(set(waiting))
    assert must_act
    assert set(must_act) <= set(waiting) <= set(table.state.remaining)
    assert set(table.offered_to()) <= set(waiting) - set(must_act)


def check_events(table: Table, events: list[Event]) -> None:
    assert table.game.load_events(msgspec.json.encode(events)) == events
    seats = [f"Player {seat}" for seat in range(table.players)]
    for reader in readers(table):
        for event in table.game.seen_by(events, reader):
            sentence = event.sentence(Names(seats, reader))
            assert sentence == "" or (sentence[-1] in ".!?”" and not sentence[0].islower())
            assert table.game.seen_by([event], reader) == [event]


def test_the_declaration_explains_itself(name: str) -> None:
    game = games.get(name)
    assert game.name == name
    assert all([game.title, game.blurb, game.score_label])
    assert game.default_players in game.players
    assert set(game.bots) <= {"casual", "strong"}
    assert all(option.label and option.help for option in game.options)
    assert all(preset.title and preset.help for preset in game.presets)


def test_games_end_by_their_own_rules_with_a_place_for_each_seat(name: str) -> None:
    whole = [playout for playout in playouts(name) if playout.whole]
    assert whole
    for playout in whole:
        *_, table = playout.tables()
        assert table.version < MAX_MOVES
        assert table.result is not None
        assert len(table.result) == table.players
        assert min(table.result) == 1


def test_every_move_conserves_the_cards_and_leaves_somebody_to_act(name: str) -> None:
    for playout in playouts(name):
        opening = games.start(**playout.configuration)
        census = opening.game.census(opening.state)
        assert census or not opening.game.has_secrets, "Count the cards in census."
        for table in playout.tables():
            assert table.game.census(table.state) == census
            check_turn(table)


def test_dumps_do_not_grow(name: str) -> None:
    longest = max(playouts(name), key=lambda playout: len(playout.played))
    sizes = [len(json.dumps(table.dump())) for table in islice(longest.tables(), 0, None, 10)]
    assert max(sizes) < 2 * sizes[0] + 1000


def test_exactly_the_seats_waited_for_have_moves(name: str) -> None:
    for table in tables(name):
        for seat in readers(table):
            moves = table.legal_moves(seat)
            assert bool(moves) == (seat in table.waiting_for())
            assert len(set(moves)) == len(moves)
            assert "forfeit" not in moves


def test_every_listed_move_is_accepted_and_is_its_own_canonical_text(
    name: str, chance: Chance
) -> None:
    for table in tables(name, 200):
        dump = table.dump()
        for seat in table.waiting_for():
            for move in some(table.legal_moves(seat), 12, chance):
                assert [made.move for made in games.restore(dump).play(seat, move)] == [move]


def test_letter_case_spacing_and_line_ends_do_not_change_a_listed_move(
    name: str, chance: Chance
) -> None:
    for table in running_tables(name, 100):
        seat, move = random_move(table, chance)
        typed = f"\ufeff {move.upper().replace(' ', '  ')} \r\n"
        assert [made.move for made in table.play(seat, typed)] == [move]


def test_moves_that_are_not_listed_are_refused_and_change_nothing(
    name: str, chance: Chance
) -> None:
    moves = known_moves(name)
    for table in tables(name):
        for seat in {chance.below(table.players), *table.waiting_for()[:1]}:
            for move in some(moves, 6, chance):
                why = refusal_of(table, seat, move)
                assert why or seat in table.waiting_for()


def test_a_mangled_move_gives_a_move_or_a_refusal(name: str, chance: Chance) -> None:
    refusals = [
        refusal_of(table, seat, mutated(move, chance))
        for table in running_tables(name, 100)
        for seat, move in [random_move(table, chance) for _ in range(10)]
    ]
    assert any(refusals)


def test_any_text_gives_a_move_or_a_refusal(name: str) -> None:
    positions = running_tables(name, 30)
    words = sorted({word for move in known_moves(name) for word in move.split()})
    phrases = st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=6).map(" ".join)

    @settings(max_examples=200, derandomize=True, database=None, deadline=None)
    @given(st.integers(0, len(positions) - 1), st.text(max_size=250) | phrases)
    def check(index: int, text: str) -> None:
        refusal_of(positions[index], positions[index].waiting_for()[0], text)

    check()


def test_a_seat_can_forfeit_at_any_moment_and_ranks_below_those_that_stay(
    name: str, chance: Chance
) -> None:
    for table in running_tables(name, 60):
        census, leavers, free_places = table.game.census(table.state), [], []
        while table.result is None:
            leavers.append(chance.choice(table.state.remaining))
            free_places.append(len(table.state.remaining))
            played = table.forfeit(leavers[-1])
            check_turn(table)
            assert all(table.view(it)["seat"] == it for it in (None, leavers[-1]))
            for _ in range(chance.below(8)):
                if table.result is None:
                    played += table.play(*random_move(table, chance))
                    check_turn(table)
            check_events(table, [event for made in played for event in made.events])
            assert table.game.census(table.state) == census
        assert [table.result[seat] for seat in leavers] == free_places


def test_a_restored_table_equals_the_first_and_goes_on_identically(name: str) -> None:
    for playout in playouts(name)[:8]:
        twin = games.start(**playout.configuration)
        for table, made in zip(playout.tables(), playout.played[:400], strict=False):
            if table.version % 7 == 0:
                assert twin.dump() == table.dump()
                twin = copied(table)
                assert twin.state == table.state
                assert twin.view(made.seat) == table.view(made.seat)
                assert twin.legal_moves(made.seat) == table.legal_moves(made.seat)
            assert twin.play(made.seat, made.move) == [made]


def test_a_replayed_table_equals_the_first(name: str) -> None:
    for playout in playouts(name):
        *_, table = islice(playout.tables(), 400)
        if table.result is None:
            table.forfeit(table.state.remaining[0])
        replayed = games.replay(json.loads(json.dumps(table.record())))
        assert replayed.dump() == table.dump()
        assert replayed.record() == table.record()


def test_events_survive_storage_and_read_as_sentences(name: str) -> None:
    for playout in playouts(name):
        table = games.start(**playout.configuration)
        ends = playout.played[:150] + playout.played[150:][-150:]
        check_events(table, [event for made in ends for event in made.events])


def test_views_are_plain_json_and_share_nothing_with_the_state(name: str) -> None:
    for table in tables(name, 50):
        before, in_state = table.dump(), {id(it) for it in changeable_parts(table.state)}
        for seat in readers(table):
            view, data = table.typed_view(seat), table.view(seat)
            assert json.loads(json.dumps(data)) == data
            assert data["seat"] == seat
            assert len(table.game.scores(view)) == table.players
            given = [view, table.legal_moves(seat)]
            assert [it for it in changeable_parts(given) if id(it) in in_state] == []
        assert table.dump() == before


def test_a_seat_cannot_tell_when_what_it_may_not_know_is_rearranged(
    name: str, chance: Chance
) -> None:
    moves = known_moves(name)
    changed: list[bool] = []
    for table in tables(name):
        for seat in dict.fromkeys([None, chance.below(table.players), *table.waiting_for()[:1]]):
            twin = scrambled(table, seat, seed=len(changed))
            changed.append(twin.dump() != table.dump())
            # As text, so that the order of keys counts too.
            assert json.dumps(twin.view(seat)) == json.dumps(table.view(seat))
            assert twin.legal_moves(seat) == table.legal_moves(seat)
            assert (twin.waiting_for(), twin.result) == (table.waiting_for(), table.result)
            assert twin.offered_to() == table.offered_to()
            census = table.game.known_census(table.state, seat)
            assert twin.game.known_census(twin.state, seat) == census
            assert census.total() == table.game.census(table.state).total()
            if seat is not None and seat in table.waiting_for():
                move = chance.choice(moves)
                assert refusal_of(twin, seat, move) == refusal_of(table, seat, move)
    rearranges = sum(changed) > len(changed) / 2
    assert rearranges == games.get(name).has_secrets, "scramble must really rearrange the secrets"


def test_every_kind_of_event_says_who_may_see_it(name: str) -> None:
    game = games.get(name)
    silent = [kind.__name__ for kind in game.event_types if kind.seen_by is Event.seen_by]
    assert not (silent and game.has_secrets), "Subclass PublicEvent, or override seen_by."


def test_no_event_tells_a_seat_what_its_view_keeps_from_it(name: str) -> None:
    assert list(leaks_in_events(name)) == []


def test_a_move_that_can_be_undone_shows_no_secret_and_takes_from_no_deck(name: str) -> None:
    assert list(false_claims(name)) == []


@pytest.mark.parametrize("level", PLAIN_LEVELS)
def test_a_bot_picks_one_of_the_moves_that_it_is_given(
    name: str, level: str, chance: Chance
) -> None:
    for table in running_tables(name, 60):
        seat = chance.choice(table.waiting_for())
        view, moves = table.view(seat), table.legal_moves(seat)
        choice = games.bot(name, level, seed=1).choose(view, moves)
        assert choice in moves
        assert view == table.view(seat)
        assert games.bot(name, level, seed=1).choose(table.typed_view(seat), moves) == choice
        fewer = some([move for move in moves if move != choice], 3, chance)
        assert not fewer or games.bot(name, level, seed=1).choose(view, fewer) in fewer


def test_a_forced_move_is_a_legal_one(name: str) -> None:
    for table in running_tables(name, 100):
        for seat in table.waiting_for():
            moves = table.legal_moves(seat)
            assert table.game.forced_move(table.typed_view(seat), moves) in [None, *moves]


def test_a_standing_order_makes_a_legal_move_or_none(name: str) -> None:
    game = games.get(name)
    for table in running_tables(name, 100):
        orders = game.standing_orders(game.check_options(None, table.players), table.players)
        assert len({order.name for order in orders}) == len(orders)
        for seat in table.waiting_for():
            view, moves = table.typed_view(seat), table.legal_moves(seat)
            assert {order.move(view, moves) for order in orders} <= {None, *moves}


def test_whatever_its_own_catalogues_translate_is_sound(name: str) -> None:
    for folder in catalogues.folders_of_games().get(name, []):
        for path in folder.glob("[!.]*.po"):
            assert extraction.mistakes(catalogues.read(path)) == [], path
            with games.language(path.stem):
                assert games.get(name).vocabulary.clashes() == [], path
