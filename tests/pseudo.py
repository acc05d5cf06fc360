"""A pseudo-language: every message in Cyrillic letters, and a third longer.

It passes for Russian, so Django's and Babel's own words come in Cyrillic too. Any Latin word that
is then left was either typed by a person or is out of the catalogue's reach.
"""

import re
import string
from functools import cache
from html.parser import HTMLParser
from io import BytesIO

from babel.messages import Catalog, pofile

from games.core import catalogues

CODE = "ru"
READ_ATTRIBUTES = ("alt", "aria-description", "aria-label", "label", "placeholder", "title")

_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(%\(\w+\)[sd]|\{[^{}]*\}|<[^<>]*>|&#?\w+;)")


def translate(text):
    parts = _KEPT.split(text)
    parts[::2] = [
        re.sub("[A-Za-z]+", lambda word: word[0] + "y" * (len(word[0]) // 3), part).translate(
            _CYRILLIC
        )
        for part in parts[::2]
    ]
    return "".join(parts)


def write(folder):
    """Put the catalogue where a host would put one of their own."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{CODE}.po").write_bytes(_catalogue())


@cache
def _catalogue():
    catalogue = Catalog(CODE, fuzzy=False)
    for message in catalogues.read(catalogues.FOLDER / "de.po"):
        if message.pluralizable:
            text = [translate(message.id[1])] * catalogue.num_plurals
            catalogue.add(message.id, text, context=message.context)
        elif message.id:
            catalogue.add(message.id, translate(message.id), context=message.context)
    written = BytesIO()
    pofile.write_po(written, catalogue)
    return written.getvalue()


def unreached(text, typed=()):
    """The Latin words in a text, apart from those that people typed."""
    for own in sorted(typed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(own)}(?![A-Za-z])", " ", text)
    return set(re.findall("[A-Za-z]{2,}", text))


def readable(html):
    """All that a person sees or hears of some HTML, less what is marked as no language."""
    reader = _Reader()
    reader.feed(str(html))
    return "\n".join(reader.texts)


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.skipping = [], []

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if self.skipping:
            self.skipping += [tag] * (tag == self.skipping[0])
            return
        self.texts += [attributes[name] or "" for name in READ_ATTRIBUTES if name in attributes]
        is_untranslated = attributes.get("translate") == "no" and tag != "input"
        if is_untranslated or tag in ("code", "kbd", "pre", "script", "style"):
            self.skipping = [tag]

    def handle_endtag(self, tag):
        if self.skipping and tag == self.skipping[0]:
            self.skipping.pop()

    def handle_data(self, data):
        if not self.skipping:
            self.texts.append(data)
