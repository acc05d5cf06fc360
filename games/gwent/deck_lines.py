"""The lines of a pasted list or a spreadsheet, and which of their numbers is the count."""

import csv
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from games.core.i18n import Message
from games.gwent.cards import Card
from games.gwent.deck_words import COUNT, spellings
from games.gwent.decks import MAX_COPIES, MIN_CARDS

Column = tuple[int, int]
"""The index of a cell, and of a part of that cell."""

_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_NUMBER = re.compile(r"(?:[x×*] ?)?([0-9]+)(?:\.0+)?(?:e\+0+)?(?: ?[x×*])?", re.IGNORECASE)
# A number that stands alone or is joined by a sign for times, a bracket, a colon or a dash.
_BETWEEN_PARTS = re.compile(
    r"((?<![^\s(\[:])(?:[x×*] ?)?[0-9]+(?:\.0+)?(?:[x×*]| [×*]|(?: x)?(?![^\s)\]:])))"
    r"|[()\[\]:]| [-–—] ",
    re.IGNORECASE,
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ROWS_FOR_A_PATTERN = 3
_LIST_MARKER = re.compile(r"\s*(?:#([0-9]{1,3})[.):]?\s|([0-9]{1,3})[.)](?![0-9]))")
_CELL_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])(?=\"? *[\t;|,])")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    words: dict[Column, str]
    """The parts that are not numbers: names, headings and remarks."""
    numbers: dict[Column, int]
    has_cells: bool


def without_comments(lines: Sequence[str]) -> list[str]:
    """And without the numbers of a numbered list, or of a column such as #1, #2, #3."""
    lines = [line.lstrip("\ufeff") for line in lines]
    markers = [_LIST_MARKER.match(line) for line in lines]
    if _is_numbering([int(it[1] or it[2]) for it in markers if it]):
        # A tab after the marker stays, so that the columns are still under their headings.
        lines = [
            line[len(it[0].rstrip()) :] if it else line
            for line, it in zip(lines, markers, strict=True)
        ]
    serial = _serial()
    return [serial.sub("", _CELL_ERROR.sub("", line)).partition("#")[0] for line in lines]


def split_line(number: int, text: str) -> Line:
    unquoted = _QUOTED.sub("", text)
    delimiter = next((it for it in _DELIMITERS if it in unquoted), None)
    cells = next(csv.reader([text], delimiter=delimiter or "\t", skipinitialspace=True), [])
    words, numbers = {}, {}
    for index, cell in enumerate(cells):
        parts = [part.strip() for part in _BETWEEN_PARTS.split(tidy(cell)) if key(part or "")]
        for place, part in enumerate(parts):
            if figure := _NUMBER.fullmatch(part):
                numbers[index, place] = int(figure[1])
            else:
                words[index, place] = part
    return Line(number, tidy(text), words, numbers, has_cells=delimiter is not None)


def is_a_line_a_copy(listed: Sequence[tuple[Line, Card]]) -> bool:
    """Whether each copy has a line, whose numbers are only its cost, strength or row."""
    is_whole = len({card.id for _, card in listed}) < len(listed) or len(listed) >= MIN_CARDS
    columns = _columns(listed).values()
    return is_whole and all(_is_no_count(values, listed) for values in columns)


def table_rows(listed: Sequence[tuple[Line, Card]]) -> list[tuple[Line, Card]]:
    """The lines whose numbers are in columns. Any other has one number at most: its count."""
    rows = [
        (line, card)
        for line, card in listed
        if len(line.numbers) > 1 or (line.has_cells and line.numbers)
    ]
    is_in_columns = len({column for line, _ in rows for column in line.numbers}) == 1
    if is_in_columns or any(len(line.numbers) > 1 for line, _ in rows):
        return [(line, card) for line, card in listed if len(line.numbers) > 1 or line.has_cells]
    return []


def count_columns(rows: Sequence[tuple[Line, Card]], headings: Sequence[Line]) -> list[Column]:
    """The columns that could be the count. A card's cost, strength or row is not."""
    columns = _columns(rows)
    for heading in headings:
        for column, word in heading.words.items():
            if heading.has_cells and column in columns and is_word(word, COUNT):
                return [column]
    columns = {at: values for at, values in columns.items() if not _is_no_count(values, rows)}
    return _distinct({at: it for at, it in columns.items() if _could_be_copies(it)} or columns)


def tidy(text: str) -> str:
    """Without the marks that cannot be seen, such as a BOM, and with ordinary spaces."""
    plain = unicodedata.normalize("NFKC", text)
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


@lru_cache(maxsize=1024)
def key(name: str) -> str:
    """Letter case, spacing, punctuation and "ae" for "ä" do not tell two names apart."""
    return "".join(filter(str.isalnum, tidy(name).casefold().translate(_UMLAUTS)))


def is_word(typed: str, word: Message) -> bool:
    return key(typed) in map(key, spellings(word))


def _serial() -> re.Pattern[str]:
    """Such as "#12" in a cell of its own or before the count, and the "#" that heads its column."""
    count = "|".join(map(re.escape, spellings(COUNT)))
    return re.compile(
        r'#[0-9]+(?="? *[\t;|,]| +[x×*]?[0-9]+\s*$)'
        rf'|#(?="? *[\t;|,].*\b(?:{count})\b)',
        re.IGNORECASE,
    )


def _columns(rows: Sequence[tuple[Line, Card]]) -> dict[Column, list[int | None]]:
    return {
        column: [line.numbers.get(column) for line, _ in rows]
        for column in sorted({column for line, _ in rows for column in line.numbers})
    }


def _is_no_count(values: Sequence[int | None], rows: Sequence[tuple[Line, Card]]) -> bool:
    if len(rows) < _ROWS_FOR_A_PATTERN or _could_be_copies([it or 0 for it in values]):
        return False
    facts = [card.cost for _, card in rows], [card.strength for _, card in rows]
    return _is_numbering([it or 0 for it in values]) or any(_agree(values, it) for it in facts)


def _is_numbering(values: Sequence[int]) -> bool:
    """Whether they count up, past any number of copies. A heading can start them again."""
    counts_up = all(after in (before + 1, 1) for before, after in pairwise(values))
    return counts_up and len(values) >= _ROWS_FOR_A_PATTERN and max(values) > MAX_COPIES + 1


def _could_be_copies(values: Sequence[int | None]) -> bool:
    return all(value is not None and value <= MAX_COPIES for value in values)


def _agree(values: Sequence[int | None], facts: Sequence[int | None]) -> bool:
    return all((value or 0) == (fact or 0) for value, fact in zip(values, facts, strict=True))


def _distinct(columns: Mapping[Column, list[int | None]]) -> list[Column]:
    return list({tuple(values): column for column, values in columns.items()}.values())
