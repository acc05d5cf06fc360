"""A table, who sits at it, and what each of them has yet to hear."""

from collections import defaultdict
from string import ascii_uppercase
from typing import Annotated, Any

import msgspec

import games
from games.core.events import Event, Names
from games.core.i18n import _
from games.core.levels import Expert, Level


class Company(msgspec.Struct, frozen=True, omit_defaults=True):
    """People take the first seats, and bots the rest."""

    humans: Annotated[int, msgspec.Meta(ge=0)] = 1
    level: Level = "casual"


class Sitting:
    def __init__(self, table: games.Table, company: Company) -> None:
        self.table = table
        self.company = company
        self._seed = table.record()["seed"]
        self._events: list[Event] = []
        self._heard: dict[int | None, int] = defaultdict(int)

    def is_human(self, seat: int) -> bool:
        return seat < self.company.humans

    def names(self, reader: int | None) -> Names:
        humans = self.company.humans
        people = [_("Player {number}", number=seat + 1) for seat in range(humans)]
        bots = [
            _("Bot {letter}", letter=letter)
            for letter in ascii_uppercase[: self.table.players - humans]
        ]
        return Names(people + bots, reader)

    def next_seat(self, at_keyboard: int | None) -> int:
        """Those who may merely answer come first, or an offer would be gone before they could."""
        must_act = self.table.must_act()
        return min(
            self.table.waiting_for(),
            key=lambda seat: (seat in must_act, self.is_human(seat), seat != at_keyboard),
        )

    def play(self, seat: int, text: str) -> None:
        for played in self.table.play(seat, text):
            self._events += played.events

    def play_for_bot(self, seat: int) -> None:
        table = self.table
        # A seed for each move, so that a resumed game goes on as the unbroken one would have.
        bot = games.bot(table.game.name, self.company.level, f"{self._seed}:{table.version}")
        view, moves = table.typed_view(seat), table.legal_moves(seat)
        if isinstance(bot, Expert):
            self.play(seat, bot.choose(view, moves, table.history(seat)))
        else:
            self.play(seat, bot.choose(view, moves))

    def news(self, reader: int | None) -> list[str]:
        """What this seat has not heard. A spectator hears only what nobody has."""
        since = max(self._heard.values(), default=0) if reader is None else self._heard[reader]
        self._heard[reader] = len(self._events)
        names = self.names(reader)
        seen = self.table.game.seen_by(self._events[since:], reader)
        sentences = (event.sentence(names) for event in seen)
        return [sentence for sentence in sentences if sentence]

    def record(self) -> dict[str, Any]:
        company = msgspec.to_builtins(self.company)
        return {**({"terminal": company} if company else {}), **self.table.record()}
