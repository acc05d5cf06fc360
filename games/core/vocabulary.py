"""Translates between the words that a player types and those that a parser reads."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from games.core.catalogues import ENGLISH
from games.core.i18n import Message, current_language, plazy

FORFEIT_WORD = plazy("typed", "forfeit")

_WORD = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_WORDS = re.compile(_WORD)
_RUN_OF_WORDS = re.compile(rf"{_WORD}(?:[\s'’-]+{_WORD})*")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SHORTEST_PART = 3

Phrase = tuple[str, ...]


def forms(word: Message) -> list[str]:
    """The ways to type it in the reader's language. A translation parts them with commas."""
    return [form.strip() for form in str(word).split(",") if form.strip()]


def _phrase(text: str) -> Phrase:
    """Letter case, and how an accent or an umlaut was typed, make no difference."""
    words = _WORDS.findall(text)
    return tuple(unicodedata.normalize("NFKC", it).casefold().translate(_UMLAUTS) for it in words)


class Vocabulary:
    """English words and phrases, each with the forms that the catalogue gives it."""

    def __init__(self, words: Iterable[Message]) -> None:
        self.words = tuple(words)
        self._by_language: dict[str, _Glossary] = {}
        self._usual_by_language: dict[str, _Glossary] = {}

    def to_english(self, text: str) -> str:
        """The longest phrase wins. All else stays as it was typed."""
        code = current_language()
        if code == ENGLISH:
            return text
        if code not in self._by_language:
            self._by_language[code] = _Glossary(self._meanings())
        return self._by_language[code].translate(text)

    def from_english(self, text: str) -> str:
        """In each word's first form. It stays English if that would be read as anything else."""
        code = current_language()
        if code not in self._usual_by_language:
            usual = {_phrase(word.text): forms(word)[0] for word in reversed(self.words)}
            self._usual_by_language[code] = _Glossary(usual)
        typed = self._usual_by_language[code].translate(text)
        return typed if _phrase(self.to_english(typed)) == _phrase(text) else text

    def clashes(self) -> list[str]:
        """The forms in the reader's language that cannot be typed, as they mean something else."""
        meanings = self._meanings()
        return [
            f"{form} ({word.text})"
            for word in self.words
            for form in forms(word)
            if _phrase(meanings.get(_phrase(form)) or form) != _phrase(word.text)
        ]

    def _meanings(self) -> dict[Phrase, str | None]:
        """None for what is English already."""
        meanings: dict[Phrase, str | None] = {_phrase(word.text): None for word in self.words}
        for word in self.words:
            for form in forms(word):
                meanings.setdefault(_phrase(form), word.text)
        return meanings


class _Glossary:
    def __init__(self, meanings: Mapping[Phrase, str | None]) -> None:
        self.meanings = meanings
        self.longest = max(map(len, meanings), default=0)
        # A replay reads the same few moves thousands of times.
        self.translate = lru_cache(maxsize=4096)(self._translate)

    def _translate(self, text: str) -> str:
        return _RUN_OF_WORDS.sub(lambda run: "".join(self._pieces(run[0])), text)

    def _pieces(self, run: str) -> Iterator[str]:
        spans, words = [it.span() for it in _WORDS.finditer(run)], _phrase(run)
        first = copied = 0
        while first < len(words):
            length, meaning = self._opening(words[first : first + self.longest])
            if meaning:
                yield run[copied : spans[first][0]] + meaning
                copied = spans[first + length - 1][1]
            first += length
        yield run[copied:]

    def _opening(self, words: Phrase) -> tuple[int, str | None]:
        """How many of these words belong together, and what they mean."""
        for length in range(len(words), 0, -1):
            if words[:length] in self.meanings:
                return length, self.meanings[words[:length]]
        return 1, self._compound(words[0]) if words else None

    def _compound(self, word: str) -> str | None:
        """Two words written as one, such as "Herzbube"."""
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            head, tail = self.meanings.get((word[:cut],)), self.meanings.get((word[cut:],))
            if head and tail:
                return f"{head} {tail}"
        return None
