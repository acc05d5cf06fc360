"""Two people play each game from the deal to its ending, with no pointer and no typed move."""

from collections import Counter

import pytest
from playwright.sync_api import expect

import games
from tests.browser.chromium import SMALL_AND_STILL
from tests.browser.keyboard import CatanKeyboard, GwentKeyboard, SheddingKeyboard

# Each seed deals a short game that needs many of its board's controls.
GAMES = {
    "nou": (SheddingKeyboard, 47, {}),
    "whot": (SheddingKeyboard, 56, {"last_card": True}),
    "gwent": (GwentKeyboard, 38, {}),
    "catan": (CatanKeyboard, 9, {"points": 5}),
}


def next_line(table, bot):
    """Who moves and how, as a strong bot would. It is made on the table."""
    waiting = table.waiting_for()
    seat = next((it for it in waiting if it not in table.must_act()), waiting[0])

    def choose():
        move = bot.choose(table.view(seat), table.legal_moves(seat))
        return table.play(seat, move)[0].move

    move = choose()
    if not move.startswith("discard"):
        return seat, move
    # The board asks for all of a discard at once.
    cards = [move.split()[1]]
    while table.view(seat)["discards_owed"][seat]:
        cards.append(choose().split()[1])
    return seat, "discard " + " ".join(f"{count} {it}" for it, count in Counter(cards).items())


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_keyboard_alone(server, visit, game):
    keyboard, seed, options = GAMES[game]
    scene = server.scene("Ada", "Ben", game=game, seed=seed, options=options)
    players = [keyboard(visit.at(scene, name, **SMALL_AND_STILL)) for name in ("Ada", "Ben")]
    table, bot = server.table(scene.id), games.bot(game, "strong", seed=0)
    have_moved = set()
    while table.result is None:
        seat, move = next_line(table, bot)
        players[seat].make(move)
        have_moved.add(players[seat])
        for player in players:
            player.wait_for(table.version)
        for player in have_moved:
            assert player.has_focus, f"After {move}, the focus is on {player.focused}"

    assert server.table(scene.id).view(0) == table.view(0)
    winner = players[table.result.index(1)]
    expect(winner.page.locator(".ending-body > h2")).to_have_text("You won!")
    expect(winner.page.locator("#ending summary")).to_be_focused()
    winner.use("#rematch button")
    winner.page.wait_for_url(lambda url: scene.id not in url)
