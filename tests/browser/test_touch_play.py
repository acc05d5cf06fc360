"""A clumsy thumb plays each game to its end, and the log holds only the moves that were meant."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import expect_version
from tests.browser.thumb import Thumb
from tests.browser.touch_routes import ROUTES

ADA, BEN = 0, 1
SEED = 1
SHEETS = {"#table-menu": '.topbar [popovertarget="table-menu"]', "#side": "#side-toggle"}
_CENTRES = """(elements) => elements
  .filter((it) => it.checkVisibility())
  .map((it) => it.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
  .filter((point) => document.elementFromPoint(...point)?.closest("#board"))"""


class ClumsyPlayer:
    def __init__(self, server, visit, game):
        self.server, self.route, self.chance = server, ROUTES[game], random.Random(SEED)
        # Apart from the slips, so that no change of layout makes for another and longer game.
        self.choices = random.Random(self.route.choices)
        self.scene = server.scene(*self.route.names, game=game, seed=SEED, **self.route.details)
        self.thumb = Thumb(visit, self.scene.url, self.scene.sessions["Ada"])
        self.page = self.thumb.page
        self.table = server.table(self.scene.id)
        self.meant, self.slips = [], Counter()
        # Nobody is in a hurry to end a turn or a round.
        self.verbs = Counter({(ADA, "end"): 1, (BEN, "end"): 1, (ADA, "pass"): 2})

    def choose(self, seat):
        """Of a kind of move that the seat has made least, so that every kind is seen."""
        moves = [it for it in self.table.legal_moves(seat) if self.route.can_tap(it)]
        kinds = sorted({it.split()[0] for it in moves})
        kind = min(kinds, key=lambda it: self.verbs[seat, it] + self.choices.random())
        self.verbs[seat, kind] += self.route.rarity.get(kind, 1)
        return self.choices.choice([it for it in moves if it.split()[0] == kind])

    def note(self, seat, move):
        self.meant += [played.move for played in self.table.play(seat, move)]

    def play_own_move(self):
        self.thumb.let_answers_come()  # A slip may have asked for a sheet.
        for tap in self.route.tidy(self.thumb):
            self.tap_again(self.thumb.tap(tap.selector), longest=300)
        if self.chance.random() < 0.4:
            self.close_a_sheet_over_the_board()
        move, point = self.choose(ADA), None
        for tap in self.route.taps(self.thumb, move):
            point = self.thumb.tap(tap.selector)
            if tap.may_repeat and self.chance.random() < 0.5:
                self.tap_again(point, longest=150)
        self.note(ADA, move)
        expect_version(self.page, self.table.version)
        self.tap_again(point, longest=500)

    def tap_again(self, point, longest):
        self.slips["doubled"] += 1
        near = [it + self.chance.uniform(-3, 3) for it in point]
        self.thumb.tap_at(near, after=self.chance.uniform(60, longest))

    def close_a_sheet_over_the_board(self):
        sheet, opener = self.chance.choice(list(SHEETS.items()))
        self.thumb.tap(opener)
        expect(self.page.locator(sheet)).to_be_visible()
        point = self.somewhere('#board button:not([aria-disabled="true"])') or [8, 400]
        self.slips["closing"] += 1
        self.thumb.tap_at(point)
        expect(self.page.locator(sheet)).to_be_hidden()

    def play_for_another(self, seat):
        """A move that gives Ada the turn comes while her thumb is down, or on its way down."""
        move, was_idle = self.choose(seat), ADA not in self.table.waiting_for()
        self.note(seat, move)
        is_sudden = was_idle and ADA in self.table.waiting_for()
        is_held = is_sudden and self.slips["held"] <= self.slips["late"]
        point = is_held and self.somewhere(self.route.movers)
        if point:
            self.thumb.put_down(point)
        else:
            self.thumb.wait()
        self.server.move(self.scene, self.route.names[seat], move)
        expect_version(self.page, self.table.version)
        if point:
            self.slips["held"] += 1
            self.thumb.lift(after=self.chance.uniform(20, 900))
        elif is_sudden and (point := self.somewhere(self.route.lit)):
            self.slips["late"] += 1
            self.thumb.tap_at(point, after=self.chance.uniform(20, 450))

    def somewhere(self, selector):
        points = self.page.locator(selector).evaluate_all(_CENTRES)
        return self.chance.choice(points) if points else None


@pytest.mark.parametrize("game", ROUTES)
def test_the_log_holds_only_the_moves_that_were_meant(server, visit, game):
    player = ClumsyPlayer(server, visit, game)
    table = player.table
    while table.result is None:
        seat = player.choices.choice(table.waiting_for())
        if seat == ADA:
            player.play_own_move()
        else:
            player.play_for_another(seat)
        assert server.moves(player.scene.id) == player.meant

    expect(player.page.locator("#ending")).to_be_visible()
    ended = server.query(
        "SELECT status, rematch_id FROM matches_match WHERE id = ?", player.scene.id
    )
    assert ended == [("finished", "")]
    assert set(player.slips) == {"doubled", "closing", "held", "late"}
