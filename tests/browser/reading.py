"""Collects all that a page ever shows or announces, and finds what is in another language."""

import json
import re
from functools import cache

from babel.dates import get_day_names, get_month_names

from games.core import catalogues
from tests.pseudo import READ_ATTRIBUTES

# Style sheets and scripts show these data attributes.
_SHOWN_DATA = ("badge", "close", "empty", "ui-night", "verb", "why-unlit")
_ATTRIBUTES = [*READ_ATTRIBUTES, "aria-valuetext", *(f"data-{it}" for it in _SHOWN_DATA)]
_WATCH = """document.addEventListener("readystatechange", () => {
  const attributes = ATTRIBUTES, known = new Set();
  // Data for scripts is hidden, the footer offers each language under its own name, and a table's
  // code is random letters.
  const unread = `script, style, noscript, [hidden][translate=no], button[name=language][lang],
    .short-code > span`;
  function* textsOf(node) {
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.matches(unread)) yield node.data;
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    for (const name of attributes) yield node.getAttribute(name);
    for (const child of node.childNodes) yield* textsOf(child);
  }
  function read(nodes) {
    const fresh = nodes.flatMap((node) => [...textsOf(node)])
      .filter((text) => text && !known.has(text) && known.add(text));
    if (fresh.length) noteTexts(fresh);
  }
  read([document.documentElement]);
  new MutationObserver((changes) =>
    read(changes.flatMap((it) => (it.type === "childList" ? [...it.addedNodes] : [it.target])))
  ).observe(document, {
    subtree: true, childList: true, characterData: true, attributeFilter: attributes,
  });
}, { once: true });""".replace("ATTRIBUTES", json.dumps(_ATTRIBUTES))

_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_BLANK_OR_TAG = re.compile(r"%\(\w+\)[sd]|\{[^{}]*\}|<[^<>]*>|&#?\w+;")


def watch(page):
    """A set that grows with every text of each page that this browser opens from now on."""
    texts = set()
    page.context.expose_function("noteTexts", texts.update)
    page.context.add_init_script(_WATCH)
    return texts


def strays(texts, language, names=()):
    """The texts that are not in this language, "en" or "de".

    Such a text has a word that the language's half of the catalogue lacks, so words that never
    reached the catalogue count too. Or it is a whole message of the other half and not of this one.
    """
    own, other = _messages(language), _messages("de" if language == "en" else "en")
    known = {word for message in own for word in message}
    if language == "en":  # As in the message "{count} {card}s".
        known |= {f"{it[-1]}s" for it in own if it}
    for calendar in (get_month_names, get_day_names):
        for width in ("wide", "abbreviated"):
            known.update(_words(" ".join(calendar(width, locale=language).values())))
    named = re.compile("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in names) or "^$")
    found = {}
    for text in texts:
        words = _words(named.sub(" ", text))
        if unknown := [word for word in words if word not in known]:
            found[text] = unknown
        elif len(words) > 1 and words in other and words not in own:
            found[text] = list(words)
    return found


def _words(text):
    return tuple(_WORD.findall(text.replace("\N{SOFT HYPHEN}", "").lower()))


@cache
def _messages(language):
    messages = set()
    for message in catalogues.merged("de"):
        if message.id:
            forms = message.id if language == "en" else message.string
            for form in forms if message.pluralizable else [forms]:
                messages.add(_words(_BLANK_OR_TAG.sub(" ", form)))
    return messages
