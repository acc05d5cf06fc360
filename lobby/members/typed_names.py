"""Reads several members' names from one field, as people type them."""

import re

from games.core.i18n import _, ngettext, plazy
from games.core.words import listed
from lobby.accounts import names
from lobby.accounts.folding import fold, normalize
from lobby.accounts.models import Player
from lobby.refusals import Invalid, TooLarge
from lobby.typed import isolated, one_line

MAX_LENGTH = 300
_BETWEEN_NAMES = re.compile("[,;@&+/、،]")
_AROUND_A_NAME = '"“”„«»()!?:.'
_MOST_WORDS = names.MAX_LENGTH // 2
# Translators: Single words that stand between typed names. List as many as your language needs.
_AND = plazy("between typed names", "and")


def members_in(text: str) -> list[Player]:
    """In the order typed. A space parts two names only where no member's name has it."""
    if len(text) > MAX_LENGTH:
        raise TooLarge(_("The names can be at most {most} characters.", most=MAX_LENGTH))
    parts = [one_line(it).split() for it in _BETWEEN_NAMES.split(_narrow(text))]
    members = _by_spelling({it for words in parts for it in _runs(words)})
    found, unknown = [], []
    for words in parts:
        if (named := _divide(words, members)) is None:
            unknown.append(_("“{text}”", text=isolated(" ".join(words))))
        else:
            found += named
    if unknown:
        raise Invalid(
            ngettext(
                "No member is called {names}.",
                "No members are called {names}.",
                len(unknown),
                names=listed(unknown),
            )
        )
    return list(dict.fromkeys(found))


def _narrow(text: str) -> str:
    """With full-width commas and signs as the usual ones, and the lines still apart."""
    return ",".join(map(normalize, re.split(r"[\n\r\t]", text)))


def _runs(words: list[str]) -> list[str]:
    starts, lengths = range(len(words)), range(1, _MOST_WORDS + 1)
    return [" ".join(words[start : start + length]) for start in starts for length in lengths]


def _by_spelling(typed: set[str]) -> dict[str, Player]:
    """The member whom each of these names, if any. It agrees with `member_named`."""
    forms = {it: (it, it.strip(_AROUND_A_NAME)) for it in typed if len(it) < 2 * names.MAX_LENGTH}
    spellings = {form for pair in forms.values() for form in pair}
    members = Player.objects.filter(is_guest=False).exclude(username__startswith=names.DELETED)
    exact = {it.username: it for it in members.filter(username__in=spellings)}
    folded = {
        it.folded_name: it for it in members.filter(folded_name__in=set(map(fold, spellings)))
    }
    return {
        text: member
        for text, pair in forms.items()
        for form in reversed(pair)
        if (member := exact.get(form) or folded.get(fold(form)))
    }


def _divide(words: list[str], members: dict[str, Player]) -> list[Player] | None:
    """The longest name first, unless that would leave words over. None if some always are."""
    fillers = {"and", *str(_AND).split()}
    rest: dict[int, list[Player]] = {len(words): []}
    for start in reversed(range(len(words))):
        is_filler = fold(words[start]) in fillers or not words[start].strip(_AROUND_A_NAME)
        if is_filler and start + 1 in rest:
            rest[start] = rest[start + 1]
        for end in range(start + 1, len(words) + 1):
            if end in rest and (member := members.get(" ".join(words[start:end]))):
                rest[start] = [member, *rest[end]]
    return rest.get(0)
