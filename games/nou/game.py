"""nou's declaration."""

from math import ceil

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.game import Opening
from games.core.options import Number, Options
from games.core.positions import read_position
from games.core.shedding import Lacks, Position, SheddingGame, deal
from games.nou import matching, notation, rules, view
from games.nou.bot import Casual, Strong
from games.nou.cards import DECK, PLAIN_RANKS, Card, Suit
from games.nou.events import EVENT_TYPES
from games.nou.moves import Move
from games.nou.state import SPARE_TAKES, State

PLAYERS_PER_DECK = 3


class NouPosition(Position):
    suit: str | None = None


class Nou(SheddingGame[State, Move]):
    name = "nou"
    title = "nou"
    blurb = "A relative of Uno with ordinary cards: follow suit, attack, and empty your hand."
    players = range(2, 11)
    options = (
        Number("hand_size", "Cards dealt", "How many cards each player starts with.", 7, 3, 12),
        Number("decks", "Decks", "Unless you choose, one for every three players.", None, 1, 4),
    )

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
        decks = options["decks"] or ceil(players / PLAYERS_PER_DECK)
        if players * options["hand_size"] >= decks * len(DECK):
            raise SetupError(
                f"{decks * len(DECK)} cards are too few to deal {options['hand_size']} each to "
                f"{players} players and start the pile. Raise the option decks, or lower hand_size."
            )
        return {**options, "decks": decks}

    def start(self, opening: Opening, chance: Chance) -> State:
        players, named = opening.players, None
        hand_size, decks = opening.options["hand_size"], opening.options["decks"]
        if opening.position is None:
            cards = deal(DECK * decks, players, hand_size, lambda c: c.rank in PLAIN_RANKS, chance)
        else:
            position = read_position(opening.position, NouPosition)
            cards, named = position.lay_out(players, notation.find_card), position.suit
        top = cards.pile[-1]
        suit = _last_suit(cards.pile) if named is None else notation.find_suit(named)
        if suit is None or top.suit not in (suit, None):
            raise SetupError(
                "The position's suit must be the top card's, or the one that a B or C on top named."
            )
        return State(
            players=players,
            rules_version=opening.rules_version,
            hands=cards.hands,
            stock=cards.stock,
            pile=cards.pile,
            lacks=[Lacks() for _ in range(players)],
            hand_size=hand_size,
            decks=decks,
            suit=suit,
        )

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (len(state.hands[seat]),)

    def scramble(self, state: State, seat: int | None, chance: Chance) -> None:
        super().scramble(state, seat, chance)
        if seat != state.turn:
            spent = chance.below(min(state.taken, SPARE_TAKES) + 1)
            state.spare_takes = SPARE_TAKES - (spent if matching.can_play(state, state.turn) else 0)


def _last_suit(pile: list[Card]) -> Suit:
    """A B or C that a position gives no suit leaves in force the one beneath it."""
    return next((card.suit for card in reversed(pile) if card.suit), Suit.SPADES)
