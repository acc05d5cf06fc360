"""Pig, the dice game: the least that a game needs. docs/adding-a-game.md starts from it."""

from games import SetupError
from games.core.chance import Chance
from games.core.events import Event, Names, PublicEvent, Reveals
from games.core.game import BaseState, BaseView, Game, Opening
from games.core.i18n import _, lazy, plazy

GOAL = 50


class State(BaseState, kw_only=True):
    banked: list[int]
    turn: int = 0
    rolls: list[int] = []


class View(BaseView, frozen=True):
    banked: list[int]
    rolls: list[int]


class Rolled(PublicEvent, frozen=True, tag="rolled"):
    seat: int
    pips: int

    reveals = Reveals.ROLL

    def sentence(self, names: Names) -> str:
        own, other = _("You rolled a {pips}."), _("{name} rolled a {pips}.")
        return names.about(self.seat, own, other, pips=self.pips)


class Banked(PublicEvent, frozen=True, tag="banked"):
    seat: int
    points: int

    reveals = Reveals.NOTHING

    def sentence(self, names: Names) -> str:
        own, other = _("You banked {points}."), _("{name} banked {points}.")
        return names.about(self.seat, own, other, points=self.points)


class Pig(Game[State, str, View]):
    name = "pig"
    title = lazy("Pig")
    blurb = lazy("Roll as often as you dare, and bank your points before a 1 takes them.")
    how_to_play = lazy(
        "On your turn, roll the die as often as you like, and add up what it shows. "
        "Bank the total to keep it. A 1 loses it, and either ends your turn.\n\n"
        "The first to bank {goal} points wins.",
        goal=GOAL,
    )
    typed_words = (plazy("typed in pig", "roll"), plazy("typed in pig", "bank"))
    players = range(2, 3)
    has_secrets = False
    state_type = State
    event_types = (Rolled, Banked)

    def start(self, opening: Opening, chance: Chance) -> State:
        if opening.position is not None:
            raise SetupError(_("Pig has no set positions."))
        return State(players=2, rules_version=opening.rules_version, banked=[0, 0])

    def waiting_for(self, state: State) -> list[int]:
        return [state.turn]

    def legal_moves(self, state: State, seat: int) -> list[str]:
        return ["roll", "bank"] if state.rolls else ["roll"]

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> list[Event]:
        if move == "bank":
            points = sum(state.rolls)
            state.banked[seat] += points
            state.turn, state.rolls, state.over = 1 - seat, [], state.banked[seat] >= GOAL
            return [Banked(seat, points)]
        pips = 1 + chance.below(6)
        state.turn, state.rolls = (1 - seat, []) if pips == 1 else (seat, [*state.rolls, pips])
        return [Rolled(seat, pips)]

    def view(self, state: State, seat: int | None) -> View:
        return View(seat=seat, banked=list(state.banked), rolls=list(state.rolls))

    def scores(self, view: View) -> list[int]:
        return view.banked

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (-state.banked[seat],)


GAME = Pig()
