"""The conversation with the people at the keyboard."""

from collections.abc import Callable

from rich.text import Text

import games
from games.core.catalogues import ENGLISH
from games.core.display import Question
from games.core.events import Names
from games.core.i18n import _, current_language, lazy, pgettext, plazy
from games.core.vocabulary import Vocabulary, forms
from games.core.words import ordinal
from tabletop.terminal.displays import display_of
from tabletop.terminal.screen import Screen
from tabletop.terminal.sitting import Sitting

MOST_MOVES_LISTED = 80
COMMANDS = lazy("? lists your moves, look shows the table, forfeit gives up, and quit leaves.")

BACK = plazy("typed at the terminal", "back")
COMMAND_WORDS = Vocabulary(
    [
        BACK,
        plazy("typed at the terminal", "help"),
        plazy("typed at the terminal", "look"),
        plazy("typed at the terminal", "quit"),
    ]
)


class Quit(Exception):
    pass


class Prompt:
    def __init__(self, sitting: Sitting, screen: Screen, *, has_header: bool) -> None:
        self.sitting, self.table, self.screen = sitting, sitting.table, screen
        self.display = display_of(self.table.game)
        self.has_header = has_header
        self.is_shared = sitting.company.humans > 1
        self.at_keyboard: int | None = None
        self.picture: list[str] = []
        self.last_lines: dict[int, str] = {}
        self.typed_ahead: str | None = None

    def play_to_the_end(self, before_waiting: Callable[[], None]) -> None:
        """Raises `Quit`, `EOFError` or `KeyboardInterrupt` if the player leaves first."""
        while self.table.result is None:
            seat = self.sitting.next_seat(self.at_keyboard)
            if self.sitting.is_human(seat):
                before_waiting()
                self.take_turn(seat)
            else:
                self.sitting.play_for_bot(seat)
        self.show_ending(self.table.result)

    def take_turn(self, seat: int) -> None:
        if self.is_shared and seat != self.at_keyboard:
            self.hand_over(seat)
        self.at_keyboard = seat
        self.show_table(seat, with_header=self.has_header)
        question = menu = self.show_choices(seat)
        retractions = self.show_retractions()
        while True:
            line = self.read(f"{self.name_of(seat)}> " if self.is_shared else "> ")
            command = _command(line)
            if command == "help":
                self.show_help(seat, "")
            elif command.startswith("?"):
                self.show_help(seat, " ".join(line.lower().split()).removeprefix("?").strip())
            elif command in retractions:
                return self.sitting.play(*retractions[command])
            elif command == "look":
                self.picture = []
                self.show_table(seat, with_header=True)
                question = menu = self.show_choices(seat)
            elif not command and not self.display.empty_line_repeats:
                question = menu
                self.screen.offer(menu)
            else:
                try:
                    then = _answer(question, self.repeating(seat, line))
                    if isinstance(then, str):
                        then = self.complete(seat, then)
                    if isinstance(then, str):
                        return self.sitting.play(seat, then)
                except games.IllegalMove as refusal:
                    self.screen.say(str(refusal), "red")
                    continue
                question = then
                self.screen.offer(question)
                self.screen.say(_("An empty line goes back."), "dim")

    def complete(self, seat: int, line: str) -> str | Question:
        view, moves = self.table.typed_view(seat), self.table.legal_moves(seat)
        return self.display.complete(view, moves, self.sitting.names(seat), line)

    def repeating(self, seat: int, line: str) -> str:
        if not line and seat not in self.last_lines:
            raise games.IllegalMove(_("There is no command to repeat yet. ? lists your moves."))
        self.last_lines[seat] = line or self.last_lines[seat]
        return self.last_lines[seat]

    def read(self, prompt: str) -> str:
        line, self.typed_ahead = self.typed_ahead or self.screen.read(prompt), None
        check_for_quit(line)
        return line

    def name_of(self, seat: int) -> str:
        return self.sitting.names(None).label(seat)

    def hand_over(self, seat: int) -> None:
        if self.at_keyboard is not None:
            self.screen.clear()
        self.picture = []
        line = self.read(
            _("Pass the keyboard to {name}, and press Enter.", name=self.name_of(seat)) + " "
        )
        if not self.screen.is_typed:  # A script of moves need not press Enter.
            self.typed_ahead = line

    def show_table(self, seat: int | None, *, with_header: bool) -> None:
        view = self.table.typed_view(seat)
        self.screen.say()
        if with_header and (picture := self.display.picture(view)) != self.picture:
            self.picture = picture
            self.screen.show([*picture, ""], wrap=False)
        news = self.sitting.news(seat)
        for sentence in news:
            self.screen.say(sentence, "italic")
        if with_header:
            header = self.display.header(view, self.sitting.names(seat))
            self.screen.show(["", *header] if news else header)

    def show_choices(self, seat: int) -> Question:
        view, moves = self.table.typed_view(seat), self.table.legal_moves(seat)
        self.screen.show(self.display.hand(view, moves))
        menu = self.display.menu(view, moves, self.sitting.names(seat))
        self.screen.offer(menu)
        return menu

    def show_retractions(self) -> dict[str, tuple[int, str]]:
        """Commands for those who have answered and passed the keyboard on, with seat and move."""
        commands = {}
        for seat in filter(self.sitting.is_human, range(self.table.players)):
            for move in self.table.retractions(seat)[:1]:
                commands[f"back {seat + 1}"] = seat, move
                offer = _(
                    "{command} takes back the answer of {name}.",
                    command=f"{forms(BACK)[0]} {seat + 1}",
                    name=self.name_of(seat),
                )
                self.screen.say(offer, "dim")
        return commands

    def show_help(self, seat: int, topic: str) -> None:
        moves, as_typed = self.table.legal_moves(seat), self.table.game.as_typed
        if topic:
            explained = self.display.explain(self.table.typed_view(seat), topic)
            english = self.table.game.vocabulary.to_english(topic).lower()
            moves = (
                []
                if explained
                else [it for it in moves if topic in as_typed(it).lower() or english in it.lower()]
            )
            self.screen.show(explained if explained or moves else [_("No move has that in it.")])
        else:
            self.screen.say(f"{self.display.guide}\n{COMMANDS}".strip())
        if moves:
            self.screen.say(_("Your moves:"), "bold")
            self.screen.columns([Text(as_typed(it)) for it in moves[:MOST_MOVES_LISTED]])
        if (more := len(moves) - MOST_MOVES_LISTED) > 0:
            self.screen.say(
                _("And {number} more. ? TEXT lists the moves with that text in them.", number=more)
            )

    def show_ending(self, places: list[int]) -> None:
        reader = 0 if self.sitting.company.humans == 1 else None
        self.show_table(reader, with_header=self.has_header)
        game, names = self.table.game, self.sitting.names(reader)
        label, scores = game.final_scores(self.table.typed_view(reader))
        if current_language() == ENGLISH:  # Other languages may keep a noun's capital.
            label = label.lower()
        self.screen.say(f"\n{_ending(places, names)}", "bold")
        for seat in sorted(range(len(places)), key=places.__getitem__):
            has_left = seat in self.table.state.left
            score = _("gave up") if has_left else f"{label}: {scores[seat]}"
            self.screen.say(f"  {ordinal(places[seat])}  {names.label(seat)} ({score})")


def check_for_quit(line: str) -> None:
    if _command(line) in ("quit", "exit"):
        raise Quit


def _command(line: str) -> str:
    return COMMAND_WORDS.to_english(" ".join(line.lower().split()))


def _ending(places: list[int], names: Names) -> str:
    winners = [seat for seat, place in enumerate(places) if place == 1]
    if len(winners) == len(places):
        return _("The game is over. It is a draw.")
    return names.about_all(
        winners,
        _("The game is over. You won."),
        _("The game is over. {name} won."),
        pgettext("the reader among them", "The game is over. {names} won."),
        _("The game is over. {names} won."),
    )


def _answer(question: Question, line: str) -> str | Question:
    typed = line.strip()
    if not (question.answers and typed.isdecimal()):
        return question.read(line)
    if len(typed) > 9 or int(typed) not in question.answers:
        raise games.IllegalMove(
            _("{number} is not on the menu. An empty line shows it again.", number=typed[:10])
        )
    return question.answers[int(typed)].then
