"""A page as a set of small values, so that only those that change are drawn and sent again."""

import re
from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec import Struct

from lobby.boards.jinja import cached, macro_named

_PLACEHOLDER = re.compile(r"<!--#(.+?)-->")


class Region(Struct, frozen=True):
    """One element of a page, and all that it is drawn from. Every field must be hashable."""

    id: str
    macro: ClassVar[str]
    """As "folder/file.jinja#macro". Given only the region, it draws one element with that id,
    and places other regions within it by `{{ region(id) }}`."""


Regions = Mapping[str, Region]


def by_id(regions: Iterable[Region]) -> Regions:
    return {region.id: region for region in regions}


def changed(before: Regions, now: Regions) -> Regions:
    return {key: region for key, region in now.items() if before.get(key) != region}


def render(regions: Regions) -> dict[str, str]:
    """The HTML of the outermost regions, with the others inside them.

    A region that is not given stays a placeholder, and the page keeps what it has there.
    """
    outermost = {key: str(cached(macro_named(it.macro), it)).strip() for key, it in regions.items()}
    drawn = outermost.copy()

    def fill(found: re.Match[str]) -> str:
        if found[1] not in drawn:
            return found[0]
        outermost.pop(found[1], None)
        return _PLACEHOLDER.sub(fill, drawn[found[1]])

    whole = {key: _PLACEHOLDER.sub(fill, html) for key, html in drawn.items() if key in outermost}
    return {key: whole[key] for key in outermost}
