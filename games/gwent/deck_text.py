"""A deck as text: a `leader: NAME` line, and a line like `2 NAME` for each card."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from games.core.errors import SetupError
from games.gwent.cards import Card, Deck
from games.gwent.catalogue import CardSet
from games.gwent.decks import deck_problems

MAX_TEXT_LENGTH = 8_000
MAX_LINE_LENGTH = 200
MAX_REPORTED = 10

_LEADER = re.compile(r"leader\s*:\s*(?P<name>.*)", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]+)\s*(?:[x×*]\s|\s|[x×*])\s*(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)\s+[x×*]\s*(?P<count>[0-9]+)", re.IGNORECASE)


class DeckError(SetupError):
    """A deck cannot be read or played. `problems` has a sentence for each cause."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems


def export_deck(deck: Deck, cards: CardSet) -> str:
    """The leader, then the cards from the dearest down."""
    held = [cards[card_id] for card_id, copies in deck.cards.items() if copies > 0]
    held.sort(key=lambda card: (-card.cost, card.name))
    lines = [f"leader: {cards[deck.leader].name}"] if deck.leader else []
    lines += [f"{deck.cards[card.id]} {card.name}" for card in held]
    return "".join(f"{line}\n" for line in lines)


def import_deck(text: str, cards: CardSet) -> Deck:
    """The deck that the text lists, legal or not. Lines that cannot be read raise `DeckError`."""
    if len(text) > MAX_TEXT_LENGTH:
        raise DeckError([f"A deck's text can be at most {MAX_TEXT_LENGTH:,} characters long."])
    by_name = {_key(name): card for card in cards.cards.values() for name in (card.id, card.name)}
    leader: str | None = None
    copies: Counter[str] = Counter()
    problems: list[str] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = _tidy(raw).partition("#")[0].strip()
        if not line or line.startswith("//"):
            continue
        try:
            card, count = _read_line(line, by_name, cards)
            if card.kind != "leader":
                copies[card.id] += count
            elif leader in (None, card.id):
                leader = card.id
            else:
                raise DeckError([f"a deck has one leader, and {card.name} is a second."])
        except DeckError as error:
            problems.append(f"Line {number}: {error}")
            if len(problems) == MAX_REPORTED:
                break
    if problems:
        raise DeckError(problems)
    return Deck(leader, dict(+copies))


def starter_named(text: str, cards: CardSet) -> str | None:
    """The id of the starter deck that goes by this faction's id or name."""
    key = _key(text) if len(text) <= MAX_LINE_LENGTH else None
    named = (each for each in cards.starters if key in (each, _key(cards.factions[each].name)))
    return next(named, None)


def legal_deck(text: str, cards: CardSet) -> Deck:
    """A starter by its name, or a deck from its text, fit to play. Otherwise `DeckError`."""
    if starter := starter_named(text, cards):
        return cards.starters[starter]
    if len(text) <= MAX_LINE_LENGTH and not re.search(r"[:\n\r]", text.strip()):
        starters = ", ".join(cards.starters)
        raise DeckError([f"There is no starter deck {text.strip()!r:.40}. Choose from {starters}."])
    deck = import_deck(text, cards)
    if problems := deck_problems(deck, cards):
        raise DeckError(problems)
    return deck


def _read_line(line: str, by_name: dict[str, Card], cards: CardSet) -> tuple[Card, int]:
    if len(line) > MAX_LINE_LENGTH:
        raise DeckError([f"a line can be at most {MAX_LINE_LENGTH} characters long."])
    if match := _LEADER.fullmatch(line):
        card = by_name.get(_key(match["name"]))
        if card is None or card.kind != "leader":
            raise _unknown("leader", match["name"], cards.leaders)
        return card, 1
    match = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    name, count = (match["name"], int(match["count"])) if match else (line, 1)
    if card := by_name.get(_key(name)):
        return card, count
    raise _unknown("card", name, cards.collectible)


def _unknown(what: str, name: str, among: Iterable[Card]) -> DeckError:
    names = {_key(card.name): card.name for card in among}
    (nearest,) = get_close_matches(_key(name)[:40], names, n=1, cutoff=0)
    return DeckError([f"there is no {what} “{name[:40]}”. The nearest is {names[nearest]}."])


def _tidy(line: str) -> str:
    """Without the marks that cannot be seen, such as a BOM, and with ordinary spaces."""
    plain = unicodedata.normalize("NFKC", line)
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def _key(name: str) -> str:
    """Letter case, spacing and punctuation do not tell two names apart."""
    return "".join(filter(str.isalnum, _tidy(name).casefold()))
