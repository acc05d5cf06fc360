"""What every game's board must do, whatever it looks like."""

import re
from collections import Counter

import msgspec
import pytest
from django.contrib.staticfiles import finders

import games
from lobby.boards import drawing
from lobby.boards.registry import presenter_of
from lobby.boards.sight import sight_of
from lobby.matches import frames, log
from lobby.tables import rendering
from tests import cast
from tests.games import conformance

pytestmark = pytest.mark.parametrize("game", games.names())

TABLES = 40
HOSTILE_NAME = "<script>\"'"


@pytest.fixture
def frame_of(game, ada):
    """Puts any table of the game into a real match's frame."""
    bots = ["casual"] * (games.get(game).players[0] - 1)
    real = frames.load(cast.match(ada, *bots, game=game, pace="untimed"))

    def frame_of(table, recent=()):
        chairs = [
            frames.Chair(id=seat, name=f"{HOSTILE_NAME}{seat}", number=seat, player_id=seat + 1)
            for seat in range(table.players)
        ]
        snapshot = msgspec.Raw(msgspec.json.encode(table.dump()))
        return msgspec.structs.replace(
            real,
            chairs=chairs,
            size=table.players,
            version=table.version,
            snapshot=snapshot,
            recent=[*recent],
        )

    return frame_of


def html(frame, seat):
    return rendering.update(frame, None if seat is None else frame.chairs[seat], -1, frame.recent)


def test_shuffling_what_a_seat_may_not_know_leaves_its_html_the_same(game, frame_of):
    for table in conformance.tables(game, TABLES):
        for seat in conformance.readers(table):
            twin = conformance.scrambled(table, seat)
            assert html(frame_of(table), seat) == html(frame_of(twin), seat)


def test_every_step_of_a_game_is_drawn_as_sound_html(game, frame_of):
    table = games.start(game, games.get(game).players[0], seed=3)
    bot, recent = games.bot(game, "casual", seed=3), []
    presenter = presenter_of(game)
    while table.result is None and table.version < 150:
        seat = table.waiting_for()[0]
        move = bot.choose(table.view(seat), table.legal_moves(seat))
        assert presenter.describe_move(table.view(seat), move)
        [played] = table.play(seat, move)
        events = msgspec.Raw(msgspec.json.encode(played.events))
        recent = [*recent, log.Entry(table.version, seat, "player", events)][-log.RECENT_ENTRIES :]
        frame = frame_of(table, recent)

        page = html(frame, (0, 1, None)[table.version % 3])

        assert 'id="board"' in page
        assert "The game failed" not in page
        assert "<script" not in page
        assert not re.search(r"<style|\sstyle=|\son[a-z]+=", page)
        assert max(Counter(re.findall(r'\sid="([^"]+)"', page)).values()) == 1
    assert drawing.hand(sight_of(frame, frame.chairs[0])) is not None


def test_the_board_has_its_files_and_a_rules_page(game, client):
    presenter = presenter_of(game)
    assert all(map(finders.find, [presenter.cover, *presenter.stylesheets, *presenter.scripts]))
    assert f"How to play {presenter.game.title}" in client.get(f"/games/{game}/rules/").text
