"""Reads move text, canonical or as people type it."""

import re
from collections.abc import Callable
from functools import lru_cache

from games.catan import goods, moves
from games.catan.geometry import CORNER_AT, EDGE_AT, FIELD_AT, Corner, Edge, Field
from games.catan.goods import NAMES, SUPPLY, Resource
from games.catan.state import Card, Terms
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
_POINT = "-?[0-9]+,-?[0-9]+"


@lru_cache(maxsize=16_384)
def parse(text: str) -> moves.Move:
    """A move means the same in every position, so text that comes again is one look-up."""
    line = _tidy(text)
    for pattern, read in _FORMS:
        if match := pattern.fullmatch(line):
            return read(*match.groups())
    verb = line.partition(" ")[0]
    if verb in EXAMPLES:
        raise IllegalMove(_write_like(EXAMPLES[verb]))
    words = {word.text: word for word in TYPED_WORDS}
    verbs = listed([forms(words[verb])[0] for verb in EXAMPLES], "or")
    raise IllegalMove(_("That is not a move. A move begins with {verbs}.", verbs=verbs))


def parse_field(text: str) -> Field:
    if (field := FIELD_AT.get(_tidy(text))) is None:
        raise IllegalMove(_("There is no field at {at}.", at=text[:20]))
    return field


def parse_corner(text: str) -> Corner:
    if (corner := CORNER_AT.get(_tidy(text))) is None:
        raise IllegalMove(_("There is no corner at {at}.", at=text[:20]))
    return corner


def parse_edge(text: str) -> Edge:
    if (edge := EDGE_AT.get(_tidy(text))) is None:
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


def _cards(text: str) -> tuple[Resource, ...]:
    """One entry for each card in text such as "2 ore, wool and 1 brick"."""
    cards: list[Resource] = []
    items = re.sub(r",|\band\b", " ", text)
    for digits, word in re.findall(r"(?:([0-9]+) *)?([^ ]+)", items):
        if (digits + word).isdecimal():
            raise IllegalMove(_("A count must be followed by a resource, as in “2 ore”."))
        resource, count = parse_resource(word), int(digits or 1)
        if not 1 <= count <= SUPPLY - cards.count(resource):
            raise IllegalMove(_("A count of a resource must be from 1 to {most}.", most=SUPPLY))
        cards += [resource] * count
    if not cards:
        raise IllegalMove(_("Name at least one resource."))
    return tuple(sorted(cards))


def _terms(give: str, take: str) -> Terms:
    return Terms(goods.of(*_cards(give)), goods.of(*_cards(take)))


def _bank(give: str, take: str) -> moves.Move:
    given, taken = _cards(give), _cards(take)
    if len(set(given)) > 1 or len(set(taken)) > 1:
        raise IllegalMove(_("The bank trades one kind of resource for one other at a time."))
    price = len(given) if give[0].isdecimal() or len(given) > 1 else None
    return moves.BankTrade(given[0], taken[0], len(taken), price)


def _play(title: str, named: str | None) -> moves.Move:
    card = _CARDS[title]
    resources = _cards(named) if named else ()
    wanted = moves.PlayCard.resources_named.get(card, 0)
    if len(resources) != wanted:
        examples = [it for it in EXAMPLES["play"] if it.text.split()[1] == card]
        raise IllegalMove(_write_like(examples or EXAMPLES["play"]))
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
    f"confirm {_NUMBER} with {_NUMBER}": (lambda offer, seat: moves.Confirm(int(offer), int(seat))),
    "withdraw": moves.Withdraw,
}
_FORMS = [(re.compile(pattern), read) for pattern, read in _READERS.items()]
