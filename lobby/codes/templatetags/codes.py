from typing import Any

import segno
from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import mark_safe

from lobby import links
from lobby.codes import models, spelling

register = template.Library()

register.simple_tag(models.code_for)


@register.inclusion_tag("codes/card.html")
def code_card(request: HttpRequest, code: str) -> dict[str, Any]:
    """A code, its QR code, and where to type it. It grows with the size of the text around it."""
    link = links.shareable(request, reverse("follow_code", args=[code]))
    drawing = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", lineclass=None)
    return {
        "halves": spelling.halves(code),
        "qr": mark_safe(drawing),
        "link": link,
        "where": links.shareable(request, reverse("enter_code")).partition("://")[2].rstrip("/"),
        "is_local": links.is_local(link),
    }
