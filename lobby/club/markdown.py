"""The operator's Markdown as HTML that holds no markup of theirs and no unsafe link."""

import re
from functools import lru_cache

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

_SAFE_LINK = re.compile(r"(https?|mailto|tel):|[^:]*([/?#]|$)", re.IGNORECASE)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_SAFE_LINK.match(url))


# The content policy would block a picture from elsewhere. A postal address needs its line breaks.
_parser = _Markdown("js-default", {"html": False, "breaks": True}).disable("image")


@lru_cache(maxsize=32)
def render(text: str) -> SafeString:
    tokens = _parser.parse(text)
    has_top_heading = any(token.tag == "h1" for token in tokens)
    for token in tokens:
        token.attrs.pop("style", None)  # A column's alignment, which the content policy forbids.
        if has_top_heading and token.type.startswith("heading"):  # The page's title is its h1.
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
    return SafeString(_parser.renderer.render(tokens, _parser.options, {}))


@lru_cache(maxsize=4)
def plain(text: str) -> str:
    """Its words alone, on one line."""
    lines = (
        "".join(" " if it.type.endswith("break") else it.content for it in token.children)
        for token in _parser.parse(text)
        if token.children
    )
    return " ".join(lines)
