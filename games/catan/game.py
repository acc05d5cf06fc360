"""Catan's declaration: its options, and where each part of the contract is met."""

from collections import Counter
from collections.abc import Sequence

from games.catan import audit, notation
from games.catan.bot import CasualBot, StrongBot
from games.catan.events import EVENT_TYPES
from games.catan.moves import Move
from games.catan.opening import start
from games.catan.rules import gate, leaving, listing, turns
from games.catan.state import State
from games.catan.view import view
from games.core.chance import Chance
from games.core.errors import IllegalMove, SetupError
from games.core.events import Event
from games.core.game import Game, Opening, Several, View
from games.core.options import Choice, Number, Options, Preset, Switch

USUAL_POINTS = {"classic": 10, "simple": 7}
MOST_POINTS = {"classic": 15, "simple": 13}


class Catan(Game[State, Move]):
    name = "catan"
    title = "Siedler of Catan"
    blurb = "Settle an island, trade its harvest and build your way to the most points."
    players = range(2, 5)
    default_players = 4
    spell_seconds = 90
    score_label = "Points"
    options = (
        Choice(
            "rules",
            "Rules",
            "Classic is the whole base game. Simple has no robber, harbours, development cards "
            "or trade between players.",
            "classic",
            {"classic": "Classic", "simple": "Simple"},
        ),
        Number(
            "points",
            "Points to win",
            "Usually 10 in the classic game and 7 in the simple one, which allows at most 13.",
            None,
            low=3,
            high=MOST_POINTS["classic"],
        ),
        Choice(
            "board",
            "Island",
            "A shuffled island never has a 6 or an 8 beside another.",
            "random",
            {"random": "Shuffled", "fixed": "Fixed"},
        ),
        Switch(
            "friendly_robber",
            "Friendly robber",
            "The robber spares players who show 2 points or fewer.",
            False,
        ),
    )
    presets = (
        Preset(
            "classic",
            "Classic",
            "The whole game, with the robber, harbours, development cards and trade.",
            {"rules": "classic"},
        ),
        Preset("simple", "Simple", "A quick game of building alone.", {"rules": "simple"}),
    )

    state_type = State
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}

    def settle(self, options: Options, players: int) -> Options:
        rules = options["rules"]
        points = options["points"] or USUAL_POINTS[rules]
        if points > MOST_POINTS[rules]:
            raise SetupError(
                f"The option points can be at most {MOST_POINTS[rules]} in the {rules} game."
            )
        return {**options, "points": points}

    def start(self, opening: Opening, chance: Chance) -> State:
        return start(opening, chance)

    def waiting_for(self, state: State) -> list[int]:
        return turns.waiting_for(state)

    def must_act(self, state: State) -> list[int]:
        return [state.turn] if state.offer else turns.waiting_for(state)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        return listing.legal_moves(state, seat)

    def parse(self, state: State, seat: int, text: str) -> Move | Several[Move]:
        move = notation.parse(text)
        if not move.parts:
            return move
        # Judged whole, so that a refusal counts the cards in the hand and not those left halfway.
        if why := gate.refusal(state, seat, move):
            raise IllegalMove(why)
        return Several(move.parts)

    def refusal(self, state: State, seat: int, move: Move) -> str | None:
        return gate.refusal(state, seat, move)

    def apply(self, state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
        return gate.RULES[type(move)].apply(state, seat, move, chance)

    def leave(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return leaving.leave(state, seat)

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (0 if seat == state.winner else 1, -state.points(seat))

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def scores(self, view: View) -> list[int]:
        return list(view["points"])

    def forced_move(self, view: View, legal_moves: Sequence[str]) -> str | None:
        """Never a lone `withdraw` or `end`: answers, or an unlisted offer, may be yet to come."""
        if len(legal_moves) == 1 and legal_moves[0].startswith(("roll", "decline")):
            return legal_moves[0]
        return None

    def asks_others(self, move: str) -> bool:
        return move.startswith("offer ")

    def census(self, state: State) -> Counter[str]:
        return audit.census(state)

    def scramble(self, state: State, seat: int | None, chance: Chance) -> None:
        audit.scramble(state, seat, chance)
