"""The forms in which names are compared. They are stored, so a change needs a migration."""

import re
import unicodedata
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

# Unicode's default ignorable code points that count as letters or accents. The others are in "Cf".
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or bool(_BLANK.match(character))


def normalize(typed: str) -> str:
    """As a name is stored: one spelling for each accent, no full-width forms, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", typed).replace("’", "'").split())


def fold(text: str) -> str:
    """The same however the letters' case and the accents were typed."""
    visible = "".join(it for it in normalize(text) if not is_invisible(it))
    folded = unicodedata.normalize("NFD", visible).casefold()
    # Turkish has an i with a dot and one without, and a name does not say what language it is in.
    return normalize(folded.replace("ı", "i").replace("i\N{COMBINING DOT ABOVE}", "i"))


def skeleton(name: str) -> str:
    """The same for names that look alike as they are written, such as Bill, BiII and bi11."""
    return _unconfused(fold(_unconfused(normalize(name)))).casefold().rstrip("._-'")


def folded_skeleton(name: str) -> str:
    """The same for names that look alike in small letters, in which I is no longer like l."""
    return skeleton(fold(name))


def _unconfused(text: str) -> str:
    """The skeleton of Unicode's UTS 39."""
    letters = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFD", "".join(map(_prototype, letters)))


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    """The data links a character with its prototype, and a prototype with all that are like it."""
    alike = _look_alikes(character)
    if len(alike) != 1:
        return character
    [other] = alike
    is_prototype = len(other) > 1 or len(_look_alikes(other)) > 1
    return other if is_prototype else min(character, other)


def _look_alikes(character: str) -> list[str]:
    # Unicode's file has a mark on each side of a right-to-left character, and the library keeps it.
    mark = "\N{LEFT-TO-RIGHT MARK}"
    found = confusables_data.get(character, []) + confusables_data.get(mark + character + mark, [])
    return [it["c"].strip(mark) for it in found]
