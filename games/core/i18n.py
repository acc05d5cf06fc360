"""Messages in the reader's language. Each is a whole sentence, with named blanks.

`_`, `ngettext` and `pgettext` give text at once. `lazy`, `nlazy` and `plazy` give a `Message`, for
what is declared on import or stored for later.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

import msgspec
from babel import Locale, UnknownLocaleError
from babel.lists import format_list

from games.core import catalogues
from games.core.catalogues import ENGLISH, translations
from games.core.errors import SetupError

P = ParamSpec("P")
T = TypeVar("T")

_language = ContextVar("language", default=ENGLISH)
current_language = _language.get


@contextmanager
def language(name: str) -> Iterator[None]:
    """Refusals, sentences and titles are in this language inside the block, such as "de"."""
    token = _language.set(find_language(name))
    try:
        yield
    finally:
        _language.reset(token)


@cache
def find_language(name: str) -> str:
    """The catalogue's name, from a language's code in any form: "de", "DE", "de-AT"."""
    try:
        asked = Locale.parse(str(name).strip().replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        pass
    else:
        for code in (str(asked), asked.language):
            if catalogues.exists(code):
                return code
    known = ", ".join(catalogues.languages())
    raise SetupError(f"There is no language {name!r:.40}. The languages are {known}.")


def current_locale() -> Locale:
    """For Babel's lists, numbers and dates."""
    return _locale(current_language())


@cache
def _locale(code: str) -> Locale:
    return Locale.parse("en_GB" if code == ENGLISH else code)


def _(text: str, /, **blanks: object) -> str:
    text = translations(current_language()).gettext(text)
    return text.format_map(blanks) if blanks else text


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """`count` also fills the blank of that name."""
    text = translations(current_language()).ngettext(one, many, count)
    return text.format_map({"count": count, **blanks})


def pgettext(context: str, text: str, /, **blanks: object) -> str:
    """For English words that have several meanings or cases, which the context tells apart."""
    text = translations(current_language()).pgettext(context, text)
    return text.format_map(blanks) if blanks else text


class Message(msgspec.Struct, frozen=True, omit_defaults=True):
    """It becomes text whenever it is printed or formatted. As JSON, it can be stored."""

    text: str
    blanks: "dict[str, Blank]" = {}
    plural: str = ""
    context: str = ""

    def __str__(self) -> str:
        return self.format()

    def __get__(self, instance: object, owner: object = None) -> str:
        """As an attribute of a class, such as a game's title, it reads as text."""
        return self.format()

    def format(self, **blanks: object) -> str:
        if self.blanks:
            blanks = {name: _joined(value) for name, value in self.blanks.items()} | blanks
        if self.plural:
            return ngettext(self.text, self.plural, cast(int, blanks["count"]), **blanks)
        if self.context:
            return pgettext(self.context, self.text, **blanks)
        return _(self.text, **blanks)


Text = str | Message
Blank = str | int | Message | Sequence[str | Message]
"""A list reads as "a, b and c"."""


def _joined(value: Blank) -> object:
    if isinstance(value, str) or not isinstance(value, Sequence):
        return value
    return format_list([str(it) for it in value], locale=current_locale())


def lazy(text: str, /, **blanks: Blank) -> Message:
    return Message(text, blanks)


def nlazy(one: str, many: str, /, **blanks: Blank) -> Message:
    """The blank `count` chooses the form. It can be given here or to `format`."""
    return Message(one, blanks, plural=many)


def plazy(context: str, text: str, /, **blanks: Blank) -> Message:
    return Message(text, blanks, context=context)


def translated(declared: type[T]) -> type[T]:
    """Has a dataclass's fields of the type `Text` read as text, as a class's attributes do."""
    for field in fields(cast(Any, declared)):
        if field.type in (Text, Mapping[str, Text]):
            setattr(declared, field.name, _TextField(field.name))
    return declared


class _TextField:
    def __init__(self, name: str) -> None:
        self.name = name

    def __set__(self, instance: object, value: object) -> None:
        vars(instance)[self.name] = value

    def __get__(self, instance: object, owner: object = None) -> object:
        if instance is None:
            return self
        value = vars(instance)[self.name]
        if isinstance(value, Mapping):
            return {key: str(text) for key, text in value.items()}
        return str(value)


def cache_by_language(function: Callable[P, T]) -> Callable[P, T]:
    """`lru_cache`, for a function whose result holds text."""

    in_language: Callable[..., T] = lru_cache(maxsize=4096, typed=True)(
        lambda _language, /, *args, **named: function(*args, **named)
    )

    @wraps(function)
    def recall(*args: P.args, **named: P.kwargs) -> T:
        return in_language(current_language(), *args, **named)

    return recall
