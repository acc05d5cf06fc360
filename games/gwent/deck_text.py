"""A deck as text: a `leader: NAME` line, and a line like `2 NAME` for each card."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from itertools import islice

from games.core.errors import SetupError
from games.core.i18n import _
from games.core.words import figure
from games.gwent.cards import Card, Deck, Faction
from games.gwent.catalogue import CardSet
from games.gwent.deck_lines import (
    Line,
    count_columns,
    is_a_line_a_copy,
    is_word,
    key,
    split_line,
    table_rows,
    without_comments,
)
from games.gwent.deck_words import COUNT, HEADING, LEADER
from games.gwent.decks import MIN_CARDS, deck_problems

MAX_TEXT_LENGTH = 8_000
MAX_LINE_LENGTH = 200
MAX_REPORTED = 10
MAX_TITLES = 20

_LABEL = re.compile(r"\W*(\w+)\s*:\s*\w")
_MARKED_COUNT = re.compile(r"^\W*[0-9]{1,2}\s*[x×*]?\W|\W[x×*]\s*[0-9]+\W*$", re.IGNORECASE)
_HEADING_WORD = re.compile(
    r"(main|deck|list|card|leader|hero|heroe|unit|spell|special|melee|ranged|neutral|faction"
    r"|name|count|copie|quantity|qty|amount|cost|strength|total)s?"
)
_LIKENESS_OF_A_SLIP = 0.7
_PARTS_COMPARED = 4


class DeckError(SetupError):
    """A deck cannot be read or played. `problems` has a sentence for each cause."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems


def export_deck(deck: Deck, cards: CardSet) -> str:
    """The leader, then the cards from the dearest down. It is English, whoever reads it."""
    held = [cards[card_id] for card_id, copies in deck.cards.items() if copies > 0]
    held.sort(key=lambda card: (-card.cost, card.english_name))
    lines = [f"leader: {cards[deck.leader].english_name}"] if deck.leader else []
    lines += [f"{deck.cards[card.id]} {card.english_name}" for card in held]
    return "".join(f"{line}\n" for line in lines)


def import_deck(text: str, cards: CardSet) -> Deck:
    """The deck that the text lists, legal or not. Lines that cannot be read raise `DeckError`."""
    return read_deck(text, cards)[0]


def read_deck(text: str, cards: CardSet) -> tuple[Deck, list[int]]:
    """The deck, and the numbers of the lines that were taken for titles and passed over."""
    if len(text) > MAX_TEXT_LENGTH:
        raise DeckError(
            [
                _(
                    "A deck's text can be at most {most} characters long.",
                    most=figure(MAX_TEXT_LENGTH),
                )
            ]
        )
    by_name = _by_name(cards.cards.values())
    problems: dict[int, str] = {}
    listed: list[tuple[Line, Card]] = []
    others: list[Line] = []
    for line in _lines(text, problems):
        match _cards_on(line, by_name):
            case []:
                others.append(line)
            case [card]:
                listed.append((line, card))
            case [one, other, *_]:
                problems[line.number] = _(
                    "{one} and {other} need a line each.", one=one.name, other=other.name
                )

    leader = _leader(listed, problems)
    copies = _copies([it for it in listed if it[1].kind != "leader"], others, problems)
    is_whole = sum(copies.values()) >= MIN_CARDS
    titles: list[int] = []
    for line in others:
        if len(problems) < MAX_REPORTED and not _is_heading(line, cards):
            if len(titles) < MAX_TITLES and _is_title(line, listed, cards, is_whole=is_whole):
                titles.append(line.number)
            else:
                problems[line.number] = _unknown(line, cards)
    if problems:
        first = sorted(problems.items())[:MAX_REPORTED]
        raise DeckError(
            [
                _("Line {number}: {problem}", number=number, problem=problem)
                for number, problem in first
            ]
        )
    return Deck(leader, copies), titles


def starter_named(text: str, cards: CardSet) -> str | None:
    """The id of the starter deck that goes by this faction's id or name."""
    given = key(text) if len(text) <= MAX_LINE_LENGTH else None
    named = (each for each in cards.starters if given in _keys(cards.factions[each]))
    return next(named, None)


def legal_deck(text: str, cards: CardSet) -> Deck:
    """A starter by its name, or a deck from its text, fit to play. Otherwise `DeckError`."""
    if starter := starter_named(text, cards):
        return cards.starters[starter]
    if len(text) <= MAX_LINE_LENGTH and not re.search(r"[:\n\r]", text.strip()):
        starters = ", ".join(cards.starters)
        raise DeckError(
            [
                _(
                    "There is no starter deck {name}. Choose from {starters}.",
                    name=f"{text.strip()!r:.40}",
                    starters=starters,
                )
            ]
        )
    deck = import_deck(text, cards)
    if problems := deck_problems(deck, cards):
        raise DeckError(problems)
    return deck


def _lines(text: str, problems: dict[int, str]) -> list[Line]:
    lines = []
    for number, written in enumerate(without_comments(text.splitlines()), 1):
        if len(written.strip()) > MAX_LINE_LENGTH:
            problems[number] = _(
                "a line can be at most {most} characters long.", most=MAX_LINE_LENGTH
            )
        elif key(written) and not (line := split_line(number, written)).text.startswith("//"):
            lines.append(line)
    return lines


def _keys(named: Card | Faction) -> set[str]:
    return {key(named.id), key(named.english_name), key(named.name)}


def _by_name(among: Collection[Card]) -> dict[str, Card]:
    """English comes last, so that no translation changes what a stored deck means."""
    english = {key(name): card for card in among for name in (card.id, card.english_name)}
    return {key(card.name): card for card in among} | english


def _names_the_leader(line: Line) -> bool:
    label = _LABEL.match(line.text)
    return label is not None and is_word(label[1], LEADER)


def _cards_on(line: Line, by_name: dict[str, Card]) -> list[Card]:
    names = [key(word) for word in line.words.values()]
    if key(line.text) in by_name and not line.numbers:
        names = [key(line.text)]
    named = list({by_name[name].id: by_name[name] for name in names if name in by_name}.values())
    if _names_the_leader(line):
        return [card for card in named if card.kind == "leader"]
    # Words around a name, with no count, may be a title or a doubt.
    is_plain = (
        len({it for it in names if not is_word(it, LEADER)}) == 1 or line.numbers or line.has_cells
    )
    return named if is_plain else []


def _is_heading(line: Line, cards: CardSet) -> bool:
    """Whether it has only the words that head or total a list."""
    factions = {name for it in cards.factions.values() for name in _keys(it)}
    return bool(line.words) and all(
        key(words) in factions or all(map(_is_heading_word, words.split()))
        for words in line.words.values()
    )


def _is_heading_word(word: str) -> bool:
    is_translated = any(is_word(word, it) for it in (HEADING, COUNT, LEADER))
    return is_translated or _HEADING_WORD.fullmatch(key(word)) is not None


def _is_title(
    line: Line, listed: Sequence[tuple[Line, Card]], cards: CardSet, *, is_whole: bool
) -> bool:
    """Whether an unknown line is unlike any card's name, and unlike the lines that list cards."""
    if not listed or _names_the_leader(line) or _MARKED_COUNT.search(line.text):
        return False
    rows = [row for row, card in listed if card.kind != "leader"]
    are_all_counted = bool(rows) and all(row.numbers for row in rows)
    if are_all_counted and len(line.words) > 1 and line.has_cells and not line.numbers:
        return True  # The names of the columns.
    counts = {column for column, number in line.numbers.items() if number < 100}
    if any(counts & row.numbers.keys() for row in rows) or _misspelt(line, cards.cards.values()):
        return False
    first, card = listed[0]
    # Right above bare names, it may as well be the card that the deck is short of.
    is_in_the_list = line.number + 1 == first.number and card.kind != "leader" and not is_whole
    is_above = line.number < first.number and not is_in_the_list
    return are_all_counted or is_above or line.text.endswith(":")


def _misspelt(line: Line, among: Collection[Card]) -> str | None:
    """The part of the line that is nearly a card's name. A title that holds one is longer."""
    names = _by_name(among)
    for word in islice(line.words.values(), _PARTS_COMPARED):
        typed = key(word)
        possible = [name for name in names if len(typed) <= len(name) + 2]
        if get_close_matches(typed, possible, n=1, cutoff=_LIKENESS_OF_A_SLIP):
            return word
    return None


def _unknown(line: Line, cards: CardSet) -> str:
    is_leader = _names_the_leader(line)
    among = cards.leaders if is_leader else [*cards.collectible, *cards.leaders]
    words = [word for word in line.words.values() if not is_word(word, LEADER)] or [line.text]
    typed = _misspelt(line, among) or words[0]
    names = _by_name(among)
    (nearest,) = get_close_matches(key(typed)[:40], names, n=1, cutoff=0)
    if key(typed) == nearest:
        typed = line.text
    blanks = {"typed": typed[:40], "nearest": names[nearest].name}
    if is_leader:
        return _("there is no leader “{typed}”. The nearest is {nearest}.", **blanks)
    return _("there is no card “{typed}”. The nearest is {nearest}.", **blanks)


def _leader(listed: Sequence[tuple[Line, Card]], problems: dict[int, str]) -> str | None:
    leaders = [(line, card) for line, card in listed if card.kind == "leader"]
    for line, card in leaders:
        if card.id != leaders[0][1].id:
            problems[line.number] = _(
                "a deck has one leader, and {card} is a second.", card=card.name
            )
    return leaders[0][1].id if leaders else None


def _copies(
    listed: Sequence[tuple[Line, Card]], headings: Sequence[Line], problems: dict[int, str]
) -> dict[str, int]:
    for line, card in listed:
        if not line.numbers and any(word[0].isdigit() for word in line.words.values()):
            problems[line.number] = _("the count of {card} is not a whole number.", card=card.name)
    if is_a_line_a_copy(listed):
        return dict(Counter(card.id for _line, card in listed))
    rows = table_rows(listed)
    columns = count_columns(rows, headings)
    if rows and len(columns) != 1:
        problems[rows[0][0].number] = _(
            "it is not clear which number is the count. "
            "Head its column Count, or write each card like “2 Name”."
        )
        return {}
    in_table = {line.number for line, _card in rows}
    copies: Counter[str] = Counter()
    for line, card in listed:
        if line.number not in in_table:
            copies[card.id] += next(iter(line.numbers.values()), 1)
        elif columns[0] in line.numbers:
            copies[card.id] += line.numbers[columns[0]]
        else:
            problems[line.number] = _(
                "{card} has no count in the column where the others do.", card=card.name
            )
    return dict(+copies)
