"""Shows a shedding game's table to one viewer, with no match behind it."""

import re

import msgspec

import games
from lobby.boards import drawing
from lobby.boards.regions import by_id
from lobby.boards.registry import presenter_of
from lobby.matches.log import Entry
from lobby.matches.states import Chair

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eke", "Femi", "Gus", "Hal", "Ivy", "Jo"]


class Showing:
    def __init__(self, game, hands=None, *, options=None, players=None, seed=1, **position):
        position = {"hands": hands, **position} if hands else None
        self.table = games.start(game, players or len(hands), seed, options, position)
        self.presenter = presenter_of(game)
        self.entries = []

    def play(self, *moves):
        for move in moves:
            seat = self.table.waiting_for()[0]
            self._note(seat, self.table.play(seat, move))
        return self

    def leave(self, seat):
        self._note(seat, self.table.forfeit(seat))
        return self

    def sight(self, seat=0):
        last_moves = {entry.seat: entry.number for entry in self.entries}
        chairs = [
            Chair(id=number, name=name, number=number, last_move=last_moves.get(number, 0))
            for number, name in enumerate(NAMES[: self.table.players])
        ]
        legal_moves = self.table.legal_moves(seat)
        return drawing.sight_of(self.table, seat, chairs, self.entries, legal_moves=legal_moves)

    def board(self, seat=0):
        return self.presenter.board(self.sight(seat))

    def region(self, key, seat=0):
        return self.regions(seat)[key]

    def regions(self, seat=0):
        return by_id(self.presenter.regions(self.sight(seat)))

    def held(self, seat=0):
        return [self.region(key, seat) for key in self.region("hand", seat).places]

    def html(self, seat=0):
        return drawing.board(self.sight(seat))

    def sentence(self, seat=0):
        return drawing.sentence(self.sight(seat))

    def advice(self, move):
        return self.presenter.describe_move(self.table.typed_view(0), move)

    def offered(self, seat):
        """The moves of the board's lit buttons."""
        buttons = re.findall(r"<button[^>]*>", self.html(seat))
        lit = " ".join(button for button in buttons if "aria-disabled" not in button)
        return set(re.findall(r'value="([^"]+)"', lit))

    def undrawn(self, html):
        """The symbols that this HTML or the scenery uses, and that the scenery lacks."""
        scenery = drawing.scenery(self.table)
        used = set(re.findall(r'<use href="#([^"]+)"', f"{html}{scenery}"))
        return used - set(re.findall(r' id="([^"]+)"', scenery))

    def turns(self, level="casual"):
        """Lets bots play to the end, and yields the seat on turn before each move."""
        bot = games.bot(self.presenter.game.name, level, seed=1)
        while self.table.result is None:
            [seat] = self.table.waiting_for()
            yield seat
            self.play(bot.choose(self.table.view(seat), self.table.legal_moves(seat)))

    def _note(self, seat, played):
        for move in played:
            events = msgspec.Raw(msgspec.json.encode(move.events))
            self.entries.append(Entry(len(self.entries) + 1, seat, "player", events))
