"""The lines of a pasted list or a spreadsheet, and which of their numbers is the count."""

import csv
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.gwent.cards import Card
from games.gwent.decks import MAX_COPIES

Column = tuple[int, int]
"""The index of a cell, and of a part of that cell."""

_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_NUMBER = re.compile(r"(?:[x×*] ?)?([0-9]+)(?:\.0+)?(?: ?[x×*])?", re.IGNORECASE)
# A number that stands alone or is joined by a sign for times, a bracket, a colon or a dash.
_BETWEEN_PARTS = re.compile(
    r"((?<![^\s(\[:])(?:[x×*] ?)?[0-9]+(?:\.0+)?(?:[x×*]| [×*]|(?: x)?(?![^\s)\]:])))"
    r"|[()\[\]:]| [-–—] ",
    re.IGNORECASE,
)
_COUNT_HEADERS = {"count", "copies", "quantity", "qty", "amount"}
_ROWS_FOR_A_PATTERN = 3


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    words: dict[Column, str]
    """The parts that are not numbers: names, headings and remarks."""
    numbers: dict[Column, int]
    has_cells: bool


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
    """The columns that could be the count. A card's cost or strength is not."""
    columns = {
        column: [line.numbers.get(column) for line, _ in rows]
        for column in sorted({column for line, _ in rows for column in line.numbers})
    }
    for heading in headings:
        for column, word in heading.words.items():
            if heading.has_cells and column in columns and key(word) in _COUNT_HEADERS:
                return [column]
    if len(rows) >= _ROWS_FOR_A_PATTERN:
        facts = [card.cost for _, card in rows], [card.strength for _, card in rows]
        columns = {
            column: values
            for column, values in columns.items()
            if _could_be_copies(values) or not any(_agree(values, fact) for fact in facts)
        }
    return _distinct({at: it for at, it in columns.items() if _could_be_copies(it)} or columns)


def tidy(text: str) -> str:
    """Without the marks that cannot be seen, such as a BOM, and with ordinary spaces."""
    plain = unicodedata.normalize("NFKC", text)
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


@lru_cache(maxsize=1024)
def key(name: str) -> str:
    """Letter case, spacing and punctuation do not tell two names apart."""
    return "".join(filter(str.isalnum, tidy(name).casefold()))


def _could_be_copies(values: Sequence[int | None]) -> bool:
    return all(value is not None and value <= MAX_COPIES for value in values)


def _agree(values: Sequence[int | None], facts: Sequence[int | None]) -> bool:
    return all((value or 0) == (fact or 0) for value, fact in zip(values, facts, strict=True))


def _distinct(columns: Mapping[Column, list[int | None]]) -> list[Column]:
    return list({tuple(values): column for column, values in columns.items()}.values())
