"""Reads move text, canonical or as people type it."""

import re
from collections.abc import Callable
from functools import lru_cache

from games.catan import goods, moves
from games.catan.geometry import Corner, Edge, Field
from games.catan.goods import NAMES, Card, Resource
from games.catan.islands import Island
from games.catan.state import Terms
from games.catan.typed_words import EXAMPLES, TYPED_WORDS
from games.catan.words import (
    CARD_TITLES,
    RESOURCE_TITLES,
)
from games.core.errors import IllegalMove
from games.core.i18n import Message, _
from games.core.vocabulary import forms
from games.core.words import listed

_SYNONYMS = {"wood": "lumber", "sheep": "wool", "wheat": "grain", "clay": "brick", "stone": "ore"}
_CARDS: dict[str, Card] = {
    word: card for card, title in CARD_TITLES.items() for word in (card, title.text)
}
_NUMBER = "([0-9]{1,6})"
_ANY = ("any", "any card", "anything")
_POINT = "-?[0-9]+,-?[0-9]+"


@lru_cache(maxsize=16_384)
def parse(text: str, island: Island) -> moves.Move:
    """A move means the same in every position on an island, so repeated text is one look-up."""
    line = _tidy(text)
    for pattern, read in _FORMS:
        if match := pattern.fullmatch(line):
            return read(island, *match.groups())
    verb = line.partition(" ")[0]
    if verb in EXAMPLES:
        raise IllegalMove(_write_like(EXAMPLES[verb]))
    words = {word.text: word for word in TYPED_WORDS}
    verbs = listed([forms(words[verb])[0] for verb in EXAMPLES], "or")
    raise IllegalMove(_("That is not a move. A move begins with {verbs}.", verbs=verbs))


def parse_field(text: str, island: Island) -> Field:
    if (field := island.field_at.get(_tidy(text))) is None:
        raise IllegalMove(_("There is no field at {at}.", at=text[:20]))
    return field


def parse_corner(text: str, island: Island) -> Corner:
    if (corner := island.corner_at.get(_tidy(text))) is None:
        raise IllegalMove(_("There is no corner at {at}.", at=text[:20]))
    return corner


def parse_edge(text: str, island: Island) -> Edge:
    if (edge := island.edge_at.get(_tidy(text))) is None:
        raise IllegalMove(
            _("A road joins two neighbouring corners, which {ends} are not.", ends=text[:20])
        )
    return edge


def parse_resource(text: str) -> Resource:
    word = _tidy(text)
    for form in (word, word.removesuffix("s")):
        if (name := _SYNONYMS.get(form, form)) in NAMES:
            return NAMES.index(name)
    known = listed(RESOURCE_TITLES.values())
    raise IllegalMove(
        _("“{word}” is not a resource. They are {known}.", word=text[:20], known=known)
    )


def _write_like(examples: list[Message]) -> str:
    quoted = [_("“{example}”", example=example) for example in examples]
    return _("Write that like {examples}.", examples=listed(quoted, "or"))


def _tidy(text: str) -> str:
    return re.sub(" ?, ?", ",", " ".join(text.lower().split()))


def _cards(text: str, island: Island) -> tuple[Resource, ...]:
    """One entry for each card in text such as "2 ore, wool and 1 brick"."""
    cards: list[Resource] = []
    items = re.sub(r",|\band\b", " ", text)
    for digits, word in re.findall(r"(?:([0-9]+) *)?([^ ]+)", items):
        if (digits + word).isdecimal():
            raise IllegalMove(_("A count must be followed by a resource, as in “2 ore”."))
        resource, count = parse_resource(word), int(digits or 1)
        if not 1 <= count <= island.supply - cards.count(resource):
            raise IllegalMove(
                _("A count of a resource must be from 1 to {most}.", most=island.supply)
            )
        cards += [resource] * count
    if not cards:
        raise IllegalMove(_("Name at least one resource."))
    return tuple(sorted(cards))


def _terms(give: str, take: str, island: Island) -> Terms:
    return Terms(*(goods.of(*() if it in _ANY else _cards(it, island)) for it in (give, take)))


def _offer(island: Island, give: str, take: str, whom: str | None) -> moves.Move:
    seats = [] if whom is None else re.sub(r",|\b(?:and|to)\b", " ", whom).split()
    if whom is not None and not (seats and all(re.fullmatch(_NUMBER, seat) for seat in seats)):
        raise IllegalMove(_write_like([it for it in EXAMPLES["offer"] if " to " in it.text]))
    return moves.Offer(_terms(give, take, island), tuple(sorted(set(map(int, seats)))))


def _bank(island: Island, give: str, take: str) -> moves.Move:
    given, taken = _cards(give, island), _cards(take, island)
    if len(set(given)) > 1 or len(set(taken)) > 1:
        raise IllegalMove(_("The bank trades one kind of resource for one other at a time."))
    price = len(given) if give[0].isdecimal() or len(given) > 1 else None
    return moves.BankTrade(given[0], taken[0], len(taken), price)


def _play(island: Island, title: str, named: str | None) -> moves.Move:
    card = _CARDS[title]
    resources = _cards(named, island) if named else ()
    wanted = moves.PlayCard.resources_named.get(card, 0)
    if len(resources) != wanted:
        examples = [it for it in EXAMPLES["play"] if it.text.split()[1] == card]
        raise IllegalMove(_write_like(examples or EXAMPLES["play"]))
    return moves.PlayCard(card, resources)


def _robber(island: Island, field: str, victim: str | None) -> moves.Move:
    return moves.MoveRobber(
        island, parse_field(field, island), None if victim is None else int(victim)
    )


# Each is given the island, and then the pattern's groups.
_READERS: dict[str, Callable[..., moves.Move]] = {
    "roll(?: (?:the )?dice)?": lambda island: moves.Roll(),
    "end(?: turn)?|next player": lambda island: moves.End(),
    f"build road ({_POINT} {_POINT})": lambda island, at: moves.BuildRoad(
        island, parse_edge(at, island)
    ),
    f"build settlement ({_POINT})": lambda island, at: moves.BuildSettlement(
        island, parse_corner(at, island)
    ),
    f"build city ({_POINT})": lambda island, at: moves.BuildCity(island, parse_corner(at, island)),
    "(?:trade with )?bank (.+?) for (.+)": _bank,
    "discard (.+)": lambda island, cards: moves.Discard(_cards(cards, island)),
    f"robber ({_POINT})(?: steal {_NUMBER})?": _robber,
    "buy (?:development )?card": lambda island: moves.BuyCard(),
    f"play ({'|'.join(_CARDS)})(?: (.+))?": _play,
    r"offer (.+?) for (.+?)(?: to\b(.*))?": _offer,
    f"accept {_NUMBER}": lambda island, offer: moves.Accept(int(offer)),
    f"decline {_NUMBER}": lambda island, offer: moves.Decline(int(offer)),
    f"counter {_NUMBER} (.+?) for (.+)": (
        lambda island, offer, give, take: moves.CounterOffer(int(offer), _terms(give, take, island))
    ),
    f"retract {_NUMBER}": lambda island, offer: moves.Retract(int(offer)),
    f"confirm {_NUMBER} with {_NUMBER}": lambda island, offer, seat: moves.Confirm(
        int(offer), int(seat)
    ),
    "withdraw": lambda island: moves.Withdraw(),
}
_FORMS = [(re.compile(pattern), read) for pattern, read in _READERS.items()]
