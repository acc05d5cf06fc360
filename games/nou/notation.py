"""Reads what players type: canonical moves, cards in words, and the prompt's shorthand."""

import re

from games.core.errors import IllegalMove
from games.core.game import Several
from games.core.i18n import _, lazy, plazy
from games.core.shedding.words import card_count, not_held
from games.core.words import listed
from games.nou.cards import RANK_NAMES, RANKS, B, C, Card, Suit, a_rank
from games.nou.legality import playable_cards
from games.nou.moves import ACCEPT, BY_TEXT, PASS, TAKE, Move, Play
from games.nou.state import State

TYPED_WORDS = (
    plazy("typed in nou", "play"),
    plazy("typed in nou", "the"),
    plazy("typed in nou", "take"),
    plazy("typed in nou", "accept"),
    plazy("typed in nou", "pass"),
    plazy("typed in nou", "spades"),
    plazy("typed in nou", "hearts"),
    plazy("typed in nou", "clubs"),
    plazy("typed in nou", "diamonds"),
    plazy("typed in nou", "ace"),
    plazy("typed in nou", "jack"),
    plazy("typed in nou", "queen"),
    plazy("typed in nou", "king"),
)

_ACTIONS = {".": TAKE, "take": TAKE, "draw": TAKE, ":": ACCEPT, "accept": ACCEPT, "pass": PASS}
_RANKS = {
    **{rank.lower(): str(rank) for rank in (*RANKS, B, C)},
    **{name: rank for rank, name in RANK_NAMES.items()},
}
_SUITS = {
    name: suit
    for suit, sign in zip(Suit, "♠♥♣♦", strict=True)
    for name in (
        str(suit),
        suit.name.lower(),
        suit.name.lower()[:-1],
        sign,
        f"{sign}\N{VARIATION SELECTOR-16}",
    )
}
_RANK, _SUIT = f"({'|'.join(_RANKS)})", f"({'|'.join(_SUITS)})"

# These are matched against the text in lower case, with one space for each run of them.
_CARD = re.compile(rf"{_RANK}(?: ?(?:of )?{_SUIT})?")
_TAKE_SEVERAL = re.compile(r"(?:\.|take) ?([0-9]+)")
_NTH_CARD = re.compile(rf", ?([0-9]+) ?{_SUIT}?")
# Other languages put the verb last or the suit first. "hearts B" is not read: B can mean Bube.
_PLAY = re.compile(r"^(?:play ?)?(?:the )?| play$", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"(spades|hearts|clubs|diamonds)[ -]?(?![bc]){_RANK}")

_HINT = lazy("Name a card, as in “7h” or “Ch”, or say “take”, “accept” or “pass”.")


def parse(state: State, seat: int, text: str) -> Move | Several[Move]:
    if move := BY_TEXT.get(text):
        return move
    if not text:
        raise IllegalMove(str(_HINT))
    if text.isspace():
        return _only(playable_cards(state, seat), _("None of your cards can be played."))
    typed = " ".join(text.split())
    line = typed.lower()
    if line in _ACTIONS:
        return _ACTIONS[line]
    if match := _TAKE_SEVERAL.fullmatch(line):
        return _take_several(state, int(match[1]))
    if match := _NTH_CARD.fullmatch(line):
        return Play(_nth_card(state.hands[seat], int(match[1])), _SUITS.get(match[2]))
    return _named_card(state, seat, _PLAY.sub("", typed))


def spell_out(move: str) -> str:
    play = BY_TEXT.get(move)
    if not isinstance(play, Play):
        return move
    rank, suit = play.card.rank, play.suit.name.lower()
    return f"play {rank} {suit}" if play.names else f"play {suit} {RANK_NAMES.get(rank, rank)}"


def find_card(text: str) -> Card | None:
    match = _CARD.fullmatch(" ".join(text.lower().split()))
    if not match:
        return None
    rank, suit = _RANKS[match[1]], _SUITS.get(match[2])
    is_whole = (rank in RANKS) == (suit is not None)
    return Card(rank + (suit or "")) if is_whole else None


def find_suit(text: str) -> Suit | None:
    return _SUITS.get(text.strip().lower())


def _take_several(state: State, count: int) -> Several[Move]:
    if count == 0:
        raise IllegalMove(_("Take at least one card."))
    return Several([TAKE] * min(count, len(state.stock) + len(state.pile)), may_stop_early=True)


def _nth_card(hand: list[Card], place: int) -> Card:
    if not 1 <= place <= len(hand):
        raise IllegalMove(_("You hold {cards}, counted from 1.", cards=card_count(len(hand))))
    return hand[place - 1]


def _named_card(state: State, seat: int, typed: str) -> Play:
    hand = dict.fromkeys(state.hands[seat])
    # Letter case matters only here: "c" is clubs and "C" is the card.
    if typed != C and (suit := find_suit(typed)):
        return _pick(state, seat, [card for card in hand if card.suit is suit], suit.one)
    if match := _SUIT_FIRST.fullmatch(typed.lower()):
        return Play(Card(_RANKS[match[2]] + _SUITS[match[1]]))
    match = _CARD.fullmatch(typed.lower())
    if not match:
        raise IllegalMove(_("That is not a move. {hint}", hint=_HINT))
    rank, suit = _RANKS[match[1]], _SUITS.get(match[2])
    if rank not in RANKS:
        return Play(Card(rank), suit)
    if suit:
        return Play(Card(rank + suit))
    return _pick(state, seat, [card for card in hand if card.rank == rank], a_rank(rank))


def _pick(state: State, seat: int, held: list[Card], kind: str) -> Play:
    """The one card of this kind in the hand, or else the one legal card among several."""
    if not held:
        raise IllegalMove(not_held(kind, is_one_card=False))
    if len(held) == 1:
        return Play(held[0])
    legal = [card for card in playable_cards(state, seat) if card in held]
    return _only(legal, _("You cannot play {cards} now.", cards=_either(held)))


def _only(cards: list[Card], if_none: str) -> Play:
    if not cards:
        raise IllegalMove(if_none)
    if len(cards) > 1:
        raise IllegalMove(_("Which card: {cards}?", cards=_either(cards)))
    return Play(cards[0])


def _either(cards: list[Card]) -> str:
    return listed([card.words for card in cards], "or")
