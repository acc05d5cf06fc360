"""What every game's board must do, whatever it looks like."""

import re
from collections import Counter

import msgspec
import pytest
from django.contrib.staticfiles import finders

import games
from lobby.boards import drawing, regions
from lobby.boards.registry import presenter_of
from lobby.matches import frames, log
from lobby.tables.page import TablePage
from lobby.tables.updates import Shown, update_for
from tests import cast
from tests.games import conformance

pytestmark = pytest.mark.parametrize("game", games.names())

TABLES = 40
HOSTILE_NAME = "<script>\"'"


@pytest.fixture
def frame_of(game, ada):
    """Puts any table of the game into a real match's frame, after the moves given."""
    bots = ["casual"] * (games.get(game).players[0] - 1)
    real = frames.load(cast.match(ada, *bots, game=game, pace="untimed"))

    def frame_of(table, moves=()):
        first = table.version - len(moves) + 1
        recent = [log.entry_of_played(n, it, "player") for n, it in enumerate(moves, first)]
        last_moves = {entry.seat: entry.number for entry in recent}
        chairs = [
            frames.Chair(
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

    return frame_of


def page_of(frame, seat, csrf_token=""):
    return TablePage(frame, None if seat is None else frame.chairs[seat], csrf_token)


def html(frame, seat, csrf_token=""):
    update = update_for(Shown(), page_of(frame, seat, csrf_token), frame.recent)
    return "".join([*update.regions.values(), update.log])


def frames_of_a_game(game, frame_of, moves):
    table = games.start(game, games.get(game).players[0], seed=3)
    bot, played = games.bot(game, "casual", seed=3), []
    while table.result is None and table.version < moves:
        seat = table.waiting_for()[0]
        move = bot.choose(table.view(seat), table.legal_moves(seat))
        assert presenter_of(game).describe_move(table.typed_view(seat), move)
        played += table.play(seat, move)
        yield frame_of(table, played[-log.RECENT_ENTRIES :])


def pages_that_differ(game, frame_of):
    for seat, *twins in conformance.twins_after_a_move(game):
        if not any(event.turns_cards_up for _, played in twins for event in played.events):
            one, other = (html(frame_of(table, [played]), seat) for table, played in twins)
            if one != other:
                yield one, other


def test_shuffling_what_a_seat_may_not_know_leaves_its_html_the_same(game, frame_of):
    for table in conformance.tables(game, TABLES):
        for seat in conformance.readers(table):
            twin = conformance.scrambled(table, seat)
            assert html(frame_of(table), seat, "token") == html(frame_of(twin), seat, "token")


def test_no_move_puts_on_a_page_what_its_reader_may_not_know(game, frame_of):
    for one, other in pages_that_differ(game, frame_of):
        assert one == other


def test_a_page_that_showed_unfiltered_events_would_be_noticed(game, frame_of, monkeypatch):
    monkeypatch.setattr(games.get(game), "seen_by", lambda events, seat: events)
    has_secret_events = next(conformance.leaks_in_events(game), None) is not None
    assert (next(pages_that_differ(game, frame_of), None) is not None) == has_secret_events


def test_every_step_of_a_game_is_drawn_as_sound_html(game, frame_of):
    for frame in frames_of_a_game(game, frame_of, moves=150):
        seat = (0, 1, None)[frame.version % 3]
        page = html(frame, seat, csrf_token="token" * (frame.version % 2))
        assert 'id="board"' in page
        assert "The game failed" not in page
        assert "<script" not in page
        assert not re.search(r"<style|\sstyle=|\son[a-z]+=", page)
        assert max(Counter(re.findall(r'\sid="([^"]+)"', page)).values()) == 1
    assert drawing.hand(drawing.sight_at_match(frame, frame.chairs[0])) is not None


def test_each_region_is_one_element_with_its_id_and_is_placed_once(game, frame_of):
    for frame in frames_of_a_game(game, frame_of, moves=150):
        page = page_of(frame, (0, 1, None)[frame.version % 3])
        alone = {key: regions.render({key: it})[key] for key, it in page.regions.items()}
        placed = re.findall("<!--#(.+?)-->", "".join(alone.values()))
        assert sorted([*placed, "seats", "stage"]) == sorted(alone)
        for key, drawn in alone.items():
            tag = re.match(rf'<(\w+)[^>]* id="{re.escape(key)}"', drawn)
            assert tag, drawn
            assert drawn.endswith((f"</{tag[1]}>", "/>")), drawn


def test_the_board_has_its_files_and_a_rules_page(game, client):
    presenter = presenter_of(game)
    assert all(map(finders.find, [presenter.cover, *presenter.stylesheets, *presenter.scripts]))
    assert f"How to play {presenter.game.title}" in client.get(f"/games/{game}/rules/").text
