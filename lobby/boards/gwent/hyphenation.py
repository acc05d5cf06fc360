"""Where a card's name may break on a narrow card.

CSS `hyphens: auto` is not enough: browsers leave capitalised English words whole, and may have no
dictionary for the reader's language.
"""

from games.core.i18n import _, cache_by_language

SOFT_HYPHEN = "\N{SOFT HYPHEN}"


def hyphenated(name: str) -> str:
    breaks = _breaks()
    return " ".join(breaks.get(word, word) for word in name.split())


@cache_by_language
def _breaks() -> dict[str, str]:
    # Translators: list your own card names' words of ten letters or more, with | where they break.
    words = _(
        "Bee|keeper Gate|keeper Grave|digger Har|pooner Quarter|master Rain|maker Shield|bearer "
        "Strangle|root"
    )
    return {word.replace("|", ""): word.replace("|", SOFT_HYPHEN) for word in words.split()}
