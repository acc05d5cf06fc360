"""What every game's board must do, whatever it looks like."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import msgspec
import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from django.utils.html import escape

import games
from games import Played, Table
from lobby.accounts.models import Player
from lobby.boards import drawing, regions
from lobby.boards.registry import presenter_of
from lobby.matches import log, states
from lobby.matches.opening import Entrant, Plan, start_match
from lobby.matches.states import MatchState
from lobby.tables.page import TablePage
from lobby.tables.updates import Shown, update_for
from tabletop.conformance import playouts

pytestmark = [pytest.mark.parametrize("name", games.names()), pytest.mark.django_db]

TABLES = 40
HOSTILE_NAME = "<script>\"'"

StateOf = Callable[..., MatchState]


@pytest.fixture
def state_of(name: str) -> StateOf:
    """Puts any table of the game into a real match's state, after the moves given."""
    players = games.get(name).players[0]
    plan = Plan(game=name, players=players, pace="untimed", bots=["casual"] * (players - 1))
    real = start_match(plan, [Entrant(Player.objects.create_user("Ada"))], in_order=True)

    def state_of(table: Table, moves: Sequence[Played] = ()) -> MatchState:
        first = table.version - len(moves) + 1
        recent = [log.entry_of_played(n, it, "player") for n, it in enumerate(moves, first)]
        last_moves = {entry.seat: entry.number for entry in recent}
        chairs = [
            states.Chair(
                id=seat,
                name=f"{HOSTILE_NAME}{seat}",
                number=seat,
                player_id=seat + 1,
                on_turn=seat in table.must_act(),
                last_move=last_moves.get(seat, 0),
            )
            for seat in range(table.players)
        ]
        return msgspec.structs.replace(
            real,
            chairs=chairs,
            size=table.players,
            version=table.version,
            revision=table.version,
            snapshot=msgspec.Raw(table.dump_json()),
            recent=recent,
        )

    return state_of


def page_of(match_state: MatchState, seat: int | None, csrf_token: str = "") -> TablePage:
    return TablePage(match_state, None if seat is None else match_state.chairs[seat], csrf_token)


def html(match_state: MatchState, seat: int | None, csrf_token: str = "") -> str:
    update = update_for(Shown(), page_of(match_state, seat, csrf_token), match_state.recent)
    return "".join([*update.regions.values(), update.log])


def states_of_a_game(name: str, state_of: StateOf, moves: int) -> Iterator[MatchState]:
    table = games.start(name, games.get(name).players[0], seed=3)
    bot = games.bot(name, "casual", seed=3)
    played: list[Played] = []
    while table.result is None and table.version < moves:
        seat = table.waiting_for()[0]
        move = bot.choose(table.view(seat), table.legal_moves(seat))
        assert presenter_of(name).describe_move(table.typed_view(seat), move)
        played += table.play(seat, move)
        yield state_of(table, played[-log.RECENT_ENTRIES :])


def pages_that_differ(name: str, state_of: StateOf) -> Iterator[tuple[str, str]]:
    for seat, first, second in playouts.twins_after_a_move(name):
        twins = (first, second)
        if not any(event.turns_cards_up for _, played in twins for event in played.events):
            one, other = (html(state_of(table, [played]), seat) for table, played in twins)
            if one != other:
                yield one, other


def test_shuffling_what_a_seat_may_not_know_leaves_its_html_the_same(
    name: str, state_of: StateOf
) -> None:
    for table in playouts.tables(name, TABLES):
        for seat in playouts.readers(table):
            twin = playouts.scrambled(table, seat)
            assert html(state_of(table), seat, "token") == html(state_of(twin), seat, "token")


def test_no_move_puts_on_a_page_what_its_reader_may_not_know(name: str, state_of: StateOf) -> None:
    for one, other in pages_that_differ(name, state_of):
        assert one == other


def test_every_step_of_a_game_is_drawn_as_sound_html(name: str, state_of: StateOf) -> None:
    for match_state in states_of_a_game(name, state_of, moves=150):
        seat = (0, 1, None)[match_state.version % 3]
        page = html(match_state, seat, csrf_token="token" * (match_state.version % 2))
        assert 'id="board"' in page
        assert "The game failed" not in page
        assert "<script" not in page
        assert not re.search(r"<style|\sstyle=|\son[a-z]+=", page)
        assert max(Counter(re.findall(r'\sid="([^"]+)"', page)).values()) == 1
    assert "<script" not in drawing.hand(drawing.sight_at_match(match_state, match_state.chairs[0]))


def test_each_region_is_one_element_with_its_id_and_is_placed_once(
    name: str, state_of: StateOf
) -> None:
    for match_state in states_of_a_game(name, state_of, moves=150):
        page = page_of(match_state, (0, 1, None)[match_state.version % 3])
        alone = {key: regions.render({key: it})[key] for key, it in page.regions.items()}
        placed = re.findall("<!--#(.+?)-->", "".join(alone.values()))
        by_the_page = ["match_options", "pace_picker", "seats", "stage"]
        assert sorted([*placed, *by_the_page]) == sorted(alone)
        for key, drawn in alone.items():
            tag = re.match(rf'<(\w+)[^>]* id="{re.escape(key)}"', drawn)
            assert tag, drawn
            assert drawn.endswith((f"</{tag[1]}>", "/>")), drawn


def test_the_board_has_its_files_and_a_rules_page(name: str, client: Client) -> None:
    presenter = presenter_of(name)
    assert all(map(finders.find, [presenter.cover, *presenter.stylesheets, *presenter.scripts]))
    page = client.get(f"/games/{name}/rules/")
    assert f"How to play {escape(presenter.game.title)}" in page.text
