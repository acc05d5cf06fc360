"""Reads move text, canonical or as people type it."""

import re
from collections.abc import Callable
from functools import lru_cache

from games.catan import goods, moves
from games.catan.geometry import CORNER_AT, EDGE_AT, FIELD_AT, Corner, Edge, Field
from games.catan.goods import NAMES, SUPPLY, Resource
from games.catan.state import CARD_TITLES, Card, Terms
from games.core.errors import IllegalMove
from games.core.words import listed

_SYNONYMS = {"wood": "lumber", "sheep": "wool", "wheat": "grain", "clay": "brick", "stone": "ore"}
_CARDS: dict[str, Card] = {
    word: card for card, title in CARD_TITLES.items() for word in (card, title)
}
_NUMBER = "([0-9]{1,6})"
_POINT = "-?[0-9]+,-?[0-9]+"


@lru_cache(maxsize=16_384)
def parse(text: str) -> moves.Move:
    """A move means the same in every position, so text that comes again is one look-up."""
    line = _tidy(text)
    for pattern, read in _FORMS:
        if match := pattern.fullmatch(line):
            return read(*match.groups())
    verb = line.partition(" ")[0]
    if verb in _EXAMPLES:
        examples = listed([f"“{example}”" for example in _EXAMPLES[verb]], "or")
        raise IllegalMove(f"Write that like {examples}.")
    raise IllegalMove(f"That is not a move. A move begins with {listed(_EXAMPLES, 'or')}.")


def parse_field(text: str) -> Field:
    if (field := FIELD_AT.get(_tidy(text))) is None:
        raise IllegalMove(f"There is no field at {text:.20}.")
    return field


def parse_corner(text: str) -> Corner:
    if (corner := CORNER_AT.get(_tidy(text))) is None:
        raise IllegalMove(f"There is no corner at {text:.20}.")
    return corner


def parse_edge(text: str) -> Edge:
    if (edge := EDGE_AT.get(_tidy(text))) is None:
        raise IllegalMove(f"A road joins two neighbouring corners, which {text:.20} are not.")
    return edge


def parse_resource(text: str) -> Resource:
    word = _tidy(text)
    for form in (word, word.removesuffix("s")):
        if (name := _SYNONYMS.get(form, form)) in NAMES:
            return NAMES.index(name)
    raise IllegalMove(f"“{text:.20}” is not a resource. They are {listed(NAMES)}.")


def _tidy(text: str) -> str:
    return re.sub(" ?, ?", ",", " ".join(text.lower().split()))


def _cards(text: str) -> tuple[Resource, ...]:
    """One entry for each card in text such as "2 ore, wool and 1 brick"."""
    cards: list[Resource] = []
    items = re.sub(r",|\band\b", " ", text)
    for digits, word in re.findall(r"(?:([0-9]+) *)?([^ ]+)", items):
        if (digits + word).isdecimal():
            raise IllegalMove("A count must be followed by a resource, as in “2 ore”.")
        resource, count = parse_resource(word), int(digits or 1)
        if not 1 <= count <= SUPPLY - cards.count(resource):
            raise IllegalMove(f"A count of a resource must be from 1 to {SUPPLY}.")
        cards += [resource] * count
    if not cards:
        raise IllegalMove("Name at least one resource.")
    return tuple(sorted(cards))


def _terms(give: str, take: str) -> Terms:
    return Terms(goods.of(*_cards(give)), goods.of(*_cards(take)))


def _bank(give: str, take: str) -> moves.Move:
    given, taken = _cards(give), _cards(take)
    if len(set(given)) > 1 or len(set(taken)) > 1:
        raise IllegalMove("The bank trades one kind of resource for one other at a time.")
    price = len(given) if give[0].isdecimal() or len(given) > 1 else None
    return moves.BankTrade(given[0], taken[0], len(taken), price)


def _play(title: str, named: str | None) -> moves.Move:
    card = _CARDS[title]
    resources = _cards(named) if named else ()
    wanted = moves.PlayCard.resources_named.get(card, 0)
    if len(resources) != wanted:
        example = moves.PlayCard(card, (goods.GRAIN, goods.ORE)[:wanted])
        raise IllegalMove(f"Write that like “{example}”.")
    return moves.PlayCard(card, resources)


def _robber(field: str, victim: str | None) -> moves.Move:
    return moves.MoveRobber(parse_field(field), None if victim is None else int(victim))


_READERS: dict[str, Callable[..., moves.Move]] = {
    "roll(?: (?:the )?dice)?": moves.Roll,
    "end(?: turn)?|next player": moves.End,
    f"build road ({_POINT} {_POINT})": lambda at: moves.BuildRoad(parse_edge(at)),
    f"build settlement ({_POINT})": lambda at: moves.BuildSettlement(parse_corner(at)),
    f"build city ({_POINT})": lambda at: moves.BuildCity(parse_corner(at)),
    "(?:trade with )?bank (.+?) for (.+)": _bank,
    "discard (.+)": lambda cards: moves.Discard(_cards(cards)),
    f"robber ({_POINT})(?: steal {_NUMBER})?": _robber,
    "buy (?:development )?card": moves.BuyCard,
    f"play ({'|'.join(_CARDS)})(?: (.+))?": _play,
    "offer (.+?) for (.+)": lambda give, take: moves.Offer(_terms(give, take)),
    f"accept {_NUMBER}": lambda offer: moves.Accept(int(offer)),
    f"decline {_NUMBER}": lambda offer: moves.Decline(int(offer)),
    f"counter {_NUMBER} (.+?) for (.+)": (
        lambda offer, give, take: moves.CounterOffer(int(offer), _terms(give, take))
    ),
    f"retract {_NUMBER}": lambda offer: moves.Retract(int(offer)),
    f"confirm {_NUMBER} with {_NUMBER}(?: answer {_NUMBER})?": (
        lambda offer, seat, answer: moves.Confirm(int(offer), int(seat), int(answer or 1))
    ),
    "withdraw": moves.Withdraw,
}
_FORMS = [(re.compile(pattern), read) for pattern, read in _READERS.items()]

_EXAMPLES = {
    "roll": ["roll"],
    "build": ["build road 6,6 7,7", "build settlement 6,6", "build city 6,6"],
    "buy": ["buy card"],
    "play": ["play knight", "play roads", "play plenty grain ore", "play monopoly wool"],
    "bank": ["bank wool for ore"],
    "trade": ["trade with bank wool for ore", "offer 2 wool for 1 ore"],
    "offer": ["offer 2 wool for 1 ore"],
    "accept": ["accept 1"],
    "decline": ["decline 1"],
    "counter": ["counter 1 1 ore for 3 wool"],
    "retract": ["retract 1"],
    "confirm": ["confirm 1 with 2"],
    "withdraw": ["withdraw"],
    "discard": ["discard ore", "discard 2 ore 2 wool"],
    "robber": ["robber 6,8", "robber 6,8 steal 2"],
    "end": ["end"],
}
