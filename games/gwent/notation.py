"""From a move's text to the move."""

import re
from functools import cache
from typing import Literal, cast

from games.core.catalogues import ENGLISH
from games.core.errors import IllegalMove
from games.core.i18n import Message, _, current_language, plazy
from games.core.vocabulary import forms
from games.gwent.cards import RowName
from games.gwent.catalogue import card_set, name_of
from games.gwent.moves import (
    Choose,
    GraveyardTarget,
    Keep,
    Move,
    Mulligan,
    Pass,
    Play,
    RowTarget,
    Target,
    UnitTarget,
    UseLeader,
)

_ROW = r"(?P<row>melee|ranged)(?: (?P<place>[0-9]+))?"
_PLAY = re.compile(rf"(?P<card>.+?)(?: {_ROW})?")
_ON_FIELD = re.compile(rf"(?P<side>ally|enemy) {_ROW}")

_WORDS = {
    word.text: word
    for word in (
        plazy("typed in gwent", "play"),
        plazy("typed in gwent", "leader"),
        plazy("typed in gwent", "pass"),
        plazy("typed in gwent", "mulligan"),
        plazy("typed in gwent", "copy"),
        plazy("typed in gwent", "keep"),
        plazy("typed in gwent", "choose"),
        plazy("typed in gwent", "target"),
        plazy("typed in gwent", "ally"),
        plazy("typed in gwent", "enemy"),
        plazy("typed in gwent", "melee"),
        plazy("typed in gwent", "ranged"),
        plazy("typed in gwent", "graveyard"),
    )
}


def typed_words() -> list[Message]:
    """All that `parse_move` reads, with the cards' names."""
    names = (Message(card.english_name, context="name") for card in card_set().cards.values())
    return [*_WORDS.values(), *names]


def spell_out(move: str) -> str:
    cards = card_set().cards
    verb, *words = move.split()
    return " ".join([verb, *(cards[it].english_name if it in cards else it for it in words)])


def as_typed(target: Target) -> str:
    """How the reader would type it. English keeps a card's id."""
    words = [forms(_WORDS[it])[0] if it in _WORDS else it for it in f"target {target}".split()]
    if isinstance(target, GraveyardTarget) and current_language() != ENGLISH:
        words[-1] = name_of(target.card)
    return " ".join(words)


def parse_move(text: str) -> Move:
    """A move's typed parts. It needs no state, so a page can sort the legal moves with it."""
    words = text.lower().split()
    target = None
    if "target" in words and words[0] in ("play", "leader"):
        cut = words.index("target")
        words, target = words[:cut], _target(words[cut + 1 :])
    match words:
        case ["pass"]:
            return Pass()
        case ["keep"]:
            return Keep()
        case ["leader"]:
            return UseLeader(target)
        case ["mulligan", *name, "copy", number] if name and number.isdecimal():
            return Mulligan(card_id(name), int(number))
        case ["mulligan", *name] if name:
            return Mulligan(card_id(name))
        case ["choose", *name] if name:
            return Choose(card_id(name))
        case ["play", *rest] if found := _PLAY.fullmatch(" ".join(rest)):
            place = int(found["place"]) if found["place"] else None
            row = cast(RowName | None, found["row"])
            return Play(card_id(found["card"].split()), row, place, target)
    raise IllegalMove(
        _(
            "That is not a move. Try “play CARD melee 1”, “play CARD” for a spell, “leader”, "
            "“pass”, “mulligan CARD”, “keep” or “choose CARD”."
        )
    )


def _target(words: list[str]) -> Target:
    if len(words) > 1 and words[0] == "graveyard":
        return GraveyardTarget(card_id(words[1:]))
    if found := _ON_FIELD.fullmatch(" ".join(words)):
        side, row = cast(Literal["ally", "enemy"], found["side"]), cast(RowName, found["row"])
        return (
            UnitTarget(side, row, int(found["place"])) if found["place"] else RowTarget(side, row)
        )
    raise IllegalMove(
        _(
            "Name a target like “target enemy melee 2”, “target ally ranged” for a row, "
            "or “target graveyard CARD”."
        )
    )


def card_id(name: list[str]) -> str:
    """From the words of an id or of an English name, in lower case."""
    typed = _hyphenated(name)
    return _ids_by_name().get(typed, typed)


def _hyphenated(words: list[str]) -> str:
    return re.sub("['’]", "", "-".join(words))


@cache
def _ids_by_name() -> dict[str, str]:
    """A card keeps its id when it is renamed, since decks and records hold that."""
    cards = card_set().cards.values()
    return {_hyphenated(card.english_name.lower().split()): card.id for card in cards}
