"""The Jinja2 environment in which boards and the other regions of a table are drawn."""

import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, cast

import jinja2
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from markupsafe import Markup

from games.core import i18n
from games.core.i18n import cache_by_language
from games.core.words import figure, listed, ordinal
from lobby.accounts.names import initial
from lobby.icons import icon
from lobby.slots import partials_in
from lobby.typed import unisolated

_BETWEEN_WORDS = re.compile(r"(?<=[_.])(?=[^_.])|(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])")


def environment(**options: Any) -> jinja2.Environment:
    options.update(trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined)
    made: Any = jinja2.Environment(**options, extensions=["jinja2.ext.i18n"])
    made.install_gettext_callables(i18n._, i18n.ngettext, newstyle=True, pgettext=i18n.pgettext)
    made.policies["ext.i18n.trimmed"] = True
    made.globals.update(
        static=static, url=_url, icon=icon, slot=partials_in, region=placeholder, cached=cached
    )
    made.filters.update(breakable=breakable, initial=initial, unisolated=unisolated)
    made.filters.update(figure=figure, listed=listed, ordinal=ordinal)
    return cast(jinja2.Environment, made)


def render_partial(template: str, /, **context: Any) -> SafeString:
    return SafeString(_environment().get_template(template).render(context))


def render_if_present(template: str, /, **context: Any) -> SafeString:
    """Nothing, for a template that a board may leave out."""
    try:
        found = _environment().get_template(template)
    except jinja2.TemplateNotFound:
        return SafeString()
    return SafeString(found.render(context))


@cache
def macro_named(path: str) -> Callable[..., str]:
    """From "folder/file.jinja#macro"."""
    template, _, name = path.partition("#")
    macro: Callable[..., str] = getattr(_environment().get_template(template).module, name)
    return macro


@cache_by_language
def cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call a macro, or recall what it drew for the same arguments."""
    return macro(*arguments)


@lru_cache(maxsize=1024)
def placeholder(region_id: str) -> Markup:
    """Where one region stands within another. static/js/regions.js reads these too."""
    return Markup("<!--#%s-->") % region_id


def breakable(name: str) -> Markup:
    """A name that may wrap between its words, even where no space parts them."""
    return Markup("<wbr>").join(_BETWEEN_WORDS.split(name))


def _environment() -> jinja2.Environment:
    return cast(Jinja2, engines["jinja2"]).env


def _url(name: str, *args: object) -> str:
    return reverse(name, args=args)
