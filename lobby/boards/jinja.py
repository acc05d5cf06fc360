"""The Jinja2 environment of the table's partials."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import cache, lru_cache
from typing import Any, cast

import jinja2
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString

from games.core.words import counted, ordinal
from lobby.boards import compiling
from lobby.icons import icon
from lobby.slots import partials_in


class _Environment(jinja2.Environment):
    code_generator_class = compiling.CodeGenerator
    context_class = compiling.Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own is a ChainMap, which every include and import copies slowly."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> jinja2.Environment:
    options.update(trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined)
    made = _Environment(**options, cache_size=-1)
    made.globals.update(static=cache(static), url=_url, icon=icon, slot=partials_in, cached=_cached)
    made.filters.update(counted=counted, ordinal=ordinal)
    return made


def render_partial(template: str, /, **context: Any) -> SafeString:
    return SafeString(render(template, **context))


def render(template: str, /, **context: Any) -> str:
    """For HTML that goes into no other template, and so need not be copied to mark it safe."""
    backend = cast(Jinja2, engines["jinja2"])
    return backend.env.get_template(template).render(context)


@lru_cache(maxsize=4096, typed=True)
def _cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call an imported macro, or recall what it drew. A move leaves most of a board as it was."""
    return macro(*arguments)


@lru_cache(maxsize=4096)
def _url(name: str, *args: object) -> str:
    return reverse(name, args=args)
