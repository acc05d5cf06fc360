"""The quicker code must give what Jinja's own gives."""

from collections import OrderedDict
from types import SimpleNamespace

import jinja2
import pytest
from django.utils.safestring import SafeString
from markupsafe import Markup

from games.whot.cards import Shape
from lobby.boards.jinja import environment

VALUES = [
    *"&<>\"'",
    *("plain", "", "é <b>", 7, 0, -1.5, True, None, Shape.STAR, ["<"]),
    *(Markup("<b>"), SafeString("<i>")),
]
SOURCES = [
    "<p title='{{ it }}'>{{ it }} {{ '<' }} {{ it ~ '<' }}</p>",
    "{{ it if it }}|{{ '<' if it else it }}|{{ 1 if it is none else it if it }}",
    "{{ holder.it }} {{ mapping.it }} {{ mapping.inner.it }} {{ mapping.class }}",
    "{% for key, value in mapping.items() if key == 'it' %}{{ value }}{{ loop.index }}{% endfor %}",
    "{{ holder.absent is defined }} {{ holder.absent|default(it) }}",
    "{% macro m(a, b='<') %}<{{ a }}{{ b }}>{% endmacro %}"
    "{{ m(it) }}{{ m(1, it) }}{{ m(b=it, a=2) }}",
    "{% macro m() %}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(it) }}{{ m(k=it) }}{{ m() }}",
    "{% macro m(a) %}<{{ a }}{{ caller() }}>{% endmacro %}{% call m(it) %}{{ it }}{% endcall %}",
    "{% set held %}<b>{{ it }}</b>{% endset %}{{ held }}{% filter upper %}{{ it }}{% endfilter %}",
    "{% autoescape false %}{{ it }}{% endautoescape %}",
    "{% autoescape it %}{{ it }}{% endautoescape %}",
    "{% extends 'parent' %}dropped {{ it }}{% block inner %}{{ super() }}{{ it }}{% endblock %}",
    "{% for _ in [0] %}{% set it = [it] %}{{ from_context() }}{% endfor %}",
]
OPTIONS = {
    "autoescape": True,
    "loader": jinja2.DictLoader({"parent": "<p>{% block inner %}{{ it }}{% endblock %}</p>"}),
}


@pytest.mark.parametrize("source", SOURCES)
def test_a_template_gives_the_same_html_as_in_plain_jinja(source):
    ours, plain = (
        made.from_string(source) for made in (environment(**OPTIONS), jinja2.Environment(**OPTIONS))
    )
    for it in VALUES:
        holder = SimpleNamespace(it=it)
        context = {
            "it": it,
            "holder": holder,
            "mapping": OrderedDict({"it": it, "class": it, "inner": holder}),
            "from_context": jinja2.pass_context(lambda context: context["it"]),
        }
        assert ours.render(context) == plain.render(context)


@pytest.mark.parametrize("source", ["{{ absent }}", "{{ absent.name }}", "{{ {}.absent }}"])
def test_a_name_that_is_missing_is_an_error(source):
    with pytest.raises(jinja2.UndefinedError, match="absent"):
        environment(**OPTIONS).from_string(source).render()
