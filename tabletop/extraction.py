"""Finds the messages in a project's source, and what is wrong with their translations."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from django.utils.translation import templatize

from games.core.catalogues import IN_SCRIPTS

KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "lazy")),
    **dict.fromkeys(("ngettext", "ngettext_lazy", "nlazy"), (1, 2)),
    **dict.fromkeys(("pgettext", "pgettext_lazy", "plazy"), ((1, "c"), 2)),
    "npgettext": ((1, "c"), 2, 3),
}
LEFT_OUT = {"migrations", "tests", "node_modules"}

_BLANK = re.compile(r"%\(\w+\)[sd]|\{\w+[^{}]*\}")
_MARKUP = re.compile(r'<[^<>]*>|[<>"]')
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
_JAVASCRIPT = {"parse_template_string": "true"}

Found = tuple[int, Any, list[str], str | None]
"""The line, the text or its two forms, the comments for translators, and the context."""


def messages_in(folders: Iterable[Path]) -> Catalog:
    found = Catalog()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent)
            if LEFT_OUT.isdisjoint(name.parts) and path.is_file():
                for line, text, comments, context in _read(path):
                    where = [(name.as_posix(), line)]
                    found.add(text, None, where, auto_comments=comments, context=context)
    return found


def _read(path: Path) -> Iterable[Found]:
    match path.suffix:
        case ".py":
            return _extract("python", path.read_bytes())
        case ".jinja":
            return _extract("jinja2.ext:babel_extract", path.read_bytes(), _JINJA)
        case ".html" | ".txt":
            lines = templatize(path.read_text("utf-8"), origin=str(path)).splitlines()
            return _extract("python", "\n".join(line.strip() for line in lines).encode())
        case ".js":
            found = _extract("javascript", path.read_bytes(), _JAVASCRIPT)
            return ((line, text, comments, IN_SCRIPTS) for line, text, comments, _ in found)
        case ".toml":
            data = tomllib.loads(path.read_text("utf-8"))
            return _values_of(data.get("translated", ()), data)
    return ()


def _extract(method: str, source: bytes, options: dict[str, str] | None = None) -> Iterable[Found]:
    # Babel prints a warning for an f-string even where that only fills a blank.
    with redirect_stderr(StringIO()):
        return list(extract(method, BytesIO(source), KEYWORDS, ["Translators:"], options, True))


def _values_of(keys: list[str], data: object) -> Iterator[Found]:
    """A data file names its keys that hold text: `translated = ["name"]`. A key is its context."""
    if isinstance(data, list):
        for value in data:
            yield from _values_of(keys, value)
    elif isinstance(data, dict):
        yield from ((0, data[key], [], key) for key in keys if key in data)
        yield from _values_of(keys, list(data.values()))


def faults(catalogue: Iterable[Message]) -> list[str]:
    return [f"{it.id!r} {fault}." for it in catalogue if it.id and (fault := _fault(it))]


def mistakes(catalogue: Catalog) -> list[str]:
    """The faults that would do harm. A message with no translation is merely read in English."""
    return faults(it for it in catalogue if _is_translated(it))


def _is_translated(message: Message) -> bool:
    return not message.fuzzy and all(_forms(message.string))


def _fault(message: Message) -> str | None:
    if not _is_translated(message):
        return "has no translation"
    english, translated = _forms(message.id), _forms(message.string)
    wanted = {blank for form in english for blank in _BLANK.findall(form)}
    # A form for one thing may say "a card" for "1 card".
    spared = wanted - set(_BLANK.findall(english[0])) | {"{count}", "%(count)s", "%(num)s"}
    for index, form in enumerate(translated):
        blanks = set(_BLANK.findall(form))
        may_lack = spared if len(translated) > 1 and index == 0 else set()
        if lost := wanted - blanks - may_lack:
            return f"loses {', '.join(sorted(lost))}"
        if unknown := blanks - wanted:
            return f"has no blank {', '.join(sorted(unknown))}"
        if _stray(form) - _stray(english[-1]):
            return "gains a brace or a percent sign that is no blank"
        # Templates trust a translation as they do their own markup.
        if set(_MARKUP.findall(form)) != set(_MARKUP.findall(english[-1])):
            return "changes the markup, or a straight quote"
    return None


def _forms(text: Any) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _stray(text: str) -> set[str]:
    return set(re.findall(r"[{}%]", _BLANK.sub("", text).replace("%%", "")))
