"""Whot's declaration."""

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.game import Opening
from games.core.options import Options
from games.core.positions import read_position
from games.core.shedding import Lacks, Position, SheddingGame, deal
from games.whot import matching, notation, rules, view
from games.whot.bot import Casual, Strong
from games.whot.cards import DECK, WHOT, total
from games.whot.events import EVENT_TYPES
from games.whot.moves import Move
from games.whot.options import OPTIONS, PRESETS
from games.whot.state import HouseRules, State

SMALLEST_MARKET = 10


class WhotPosition(Position):
    request: str | None = None


class Whot(SheddingGame[State, Move]):
    name = "whot"
    title = "Whot"
    blurb = "Nigeria's favourite card game: match the shape or the number, and empty your hand."
    players = range(2, 9)
    options = OPTIONS
    presets = PRESETS

    state_type = State
    event_types = EVENT_TYPES
    bots = {"casual": Casual, "strong": Strong}

    legal_moves = staticmethod(matching.legal_moves)
    parse = staticmethod(notation.parse)
    refusal = staticmethod(matching.refusal)
    apply = staticmethod(rules.apply)
    leave = staticmethod(rules.leave)
    view = staticmethod(view.view)

    def settle(self, options: Options, players: int) -> Options:
        most = (len(DECK) - 1 - SMALLEST_MARKET) // players
        if options["hand_size"] > most:
            raise SetupError(
                f"With {players} players the option hand_size can be at most {most}, "
                f"so that {SMALLEST_MARKET} cards stay in the market."
            )
        return options

    def start(self, opening: Opening, chance: Chance) -> State:
        house, players, request = HouseRules(**opening.options), opening.players, None
        if opening.position is None:
            cards = deal(DECK, players, house.hand_size, lambda c: not house.is_special(c), chance)
        else:
            position = read_position(opening.position, WhotPosition)
            cards = position.lay_out(players, notation.find_card)
            request = notation.find_shape(position.request or "")
            if position.request is not None and not (request and cards.pile[-1] is WHOT):
                raise SetupError("The position's request must be a shape, with a Whot on top.")
        return State(
            players=players,
            rules_version=opening.rules_version,
            hands=cards.hands,
            stock=cards.stock,
            pile=cards.pile,
            lacks=[Lacks() for _ in range(players)],
            house=house,
            request=request,
        )

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (total(state.hands[seat]),)

    def scramble(self, state: State, seat: int | None, chance: Chance) -> None:
        if state.over:  # The hands have been counted for all to see.
            chance.shuffle(state.stock)
        else:
            super().scramble(state, seat, chance)
