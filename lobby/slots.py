"""Named places in the shared pages that other apps fill, so that those pages need not know them.

`{% fill "nav" %}` in a page shows each app's `<app>/slots/nav.html`, and `slot("nav")` in a partial
lists each `<app>/slots/nav.jinja`. Apps come in the order of INSTALLED_APPS.
"""

from functools import cache

from django import template
from django.apps import apps
from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def fill(context: template.RequestContext, name: str) -> SafeString:
    engine = template.Engine.get_default()
    return mark_safe(
        "".join(engine.get_template(it).render(context) for it in _find(f"{name}.html"))
    )


def partials_in(name: str) -> list[str]:
    return _find(f"{name}.jinja")


@cache
def _find(file: str) -> list[str]:
    names = [f"{app.label}/slots/{file}" for app in apps.get_app_configs()]
    return [name for name in names if _exists(name)]


def _exists(name: str) -> bool:
    try:
        get_template(name, using="jinja2" if name.endswith(".jinja") else "django")
    except template.TemplateDoesNotExist:
        return False
    return True
