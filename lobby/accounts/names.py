"""What a player may be called."""

import re
import unicodedata

from confusable_homoglyphs.categories import unique_aliases
from django.core.exceptions import ValidationError

from games.core.i18n import Message, _, language, plazy
from lobby.accounts.folding import fold, is_invisible, normalize, skeleton
from lobby.languages import active
from lobby.typed import isolated, unisolated

MAX_LENGTH = 20
DELETED = "deleted-"
"""How the name of a deleted account begins."""
GUEST = "Guest-"
"""How a guest's name begins, whether they chose the rest or not. It marks them wherever it goes."""
SEPARATORS = " .-_'·・"

_WORD = re.compile(f"[^{re.escape(SEPARATORS)}]+")
_MOST_STACKED_MARKS = 4
# The scripts that one word may mix, as in the "highly restrictive" level of Unicode's UTS 39.
_WRITTEN_TOGETHER = [
    {"LATIN", "HAN", "HIRAGANA", "KATAKANA"},
    {"LATIN", "HAN", "HANGUL"},
    {"LATIN", "HAN", "BOPOMOFO"},
]
_BEGINNINGS = {
    GUEST: plazy("how a name begins", "Guest-"),
    DELETED: plazy("how a name begins", "deleted-"),
}
# Translators: Single words that new names may not use. List as many as your language needs.
_READER = plazy("reserved: the reader", "you")
_GIVEN = plazy("reserved: first in a name", "guest deleted")
_TITLES = plazy("reserved: anywhere in a name", "admin administrator moderator")
_OFFICIAL = plazy(
    "reserved: as a whole name", "mod official operator staff support system tabletop"
)
_FILLERS = plazy("reserved: beside an official word", "the site team")


def validate_spelling(typed: str) -> None:
    name = normalize(typed)
    if any(map(is_invisible, name)):
        raise ValidationError(_("That name has an invisible character in it. Type it anew."))
    if not 2 <= len(name) <= MAX_LENGTH:
        raise ValidationError(_("A name has 2 to {most} characters.", most=MAX_LENGTH))
    words = _WORD.findall(name)
    if name[0] in SEPARATORS or not all(map(_is_word, words)):
        raise ValidationError(
            _(
                "A name has letters of any script and digits, "
                "and after the first also spaces and . - _ '"
            )
        )
    if any(map(_mixes_scripts, words)):
        raise ValidationError(
            _("That name mixes alphabets within a word, so it could pass for another.")
        )


def validate_not_the_sites(name: str) -> None:
    """The site itself names guests and deleted accounts, and calls the reader "you"."""
    first_word = next(iter(_WORD.findall(normalize(name))), "").rstrip("0123456789")
    if _is_like(name, _READER) or _is_like(first_word, _GIVEN, *_BEGINNINGS.values()):
        raise ValidationError(_("That name is kept for the site's own use. Choose another."))


def validate_not_the_staffs(name: str) -> None:
    """For a name that players choose themselves. "Tabletop Staff" is refused, "Stafford" is not."""
    words = _WORD.findall(normalize(name))
    official = "|".join(map(re.escape, _reserved(_TITLES, _OFFICIAL)))
    filler = "|".join(map(re.escape, _reserved(_FILLERS)))
    only_official = f"({filler})*({official})({official}|{filler}|s)*"
    joined = "".join(words)
    forms = {*_skeletons(joined), *_skeletons(joined.rstrip("0123456789"))}
    has_title = any(_is_like(word, _TITLES) for word in words)
    if has_title or any(re.fullmatch(only_official, it) for it in forms):
        raise ValidationError(_("That name could pass for the site's staff. Choose another."))


VALIDATORS = [validate_spelling, validate_not_the_sites]


def shown(name: str) -> str:
    """A stored name as the reader sees it: "Guest-1234" is "Gast-1234" in German."""
    bare = unisolated(name)
    for stored, translated in _BEGINNINGS.items():
        if bare.startswith(stored):
            return isolated(f"{translated}{bare.removeprefix(stored)}")
    return name


def as_stored(name: str) -> str:
    """Undoes `shown`."""
    bare = unisolated(name)
    for stored, translated in _BEGINNINGS.items():
        if bare.startswith(str(translated)):
            return isolated(stored + bare.removeprefix(str(translated)))
    return name


def initial(name: str) -> str:
    """For an avatar."""
    name = unisolated(as_stored(name))
    letters = shown(name) if name.startswith(DELETED) else name.removeprefix(GUEST)
    return next((it for it in letters if it.isalpha()), shown(name)[:1]).upper()


def _is_word(word: str) -> bool:
    kinds = [unicodedata.category(it) for it in word]
    is_known = all(it[0] == "L" or it in ("Mn", "Mc", "Nd") for it in kinds)
    # Accents that are piled up spill over other lines, and a doubled one cannot be seen.
    marks = "".join(
        it if unicodedata.category(it) == "Mn" else " " for it in unicodedata.normalize("NFD", word)
    )
    is_piled = any(len(it) > _MOST_STACKED_MARKS or len(it) > len(set(it)) for it in marks.split())
    return is_known and kinds[0][0] != "M" and not is_piled


def _mixes_scripts(word: str) -> bool:
    scripts = unique_aliases(word) - {"COMMON", "INHERITED"}
    return len(scripts) > 1 and not any(scripts <= it for it in _WRITTEN_TOGETHER)


def _is_like(name: str, *lists: Message) -> bool:
    return not _skeletons(name).isdisjoint(_reserved(*lists))


def _reserved(*lists: Message) -> set[str]:
    """The skeletons of these words, in every language of the site."""
    words = []
    for code in active.available():
        with language(code):
            words += [word for it in lists for word in _WORD.findall(str(it))]
    return set(map(_loose_skeleton, words))


def _skeletons(name: str) -> set[str]:
    return {_loose_skeleton(name), _loose_skeleton(fold(name))}


def _loose_skeleton(name: str) -> str:
    """A well-known word is still read with 1 for its i. Between two names that would go too far."""
    return skeleton(name).replace("i", "l")
