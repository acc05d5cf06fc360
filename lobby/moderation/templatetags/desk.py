"""What the admin's own templates need to become the desk."""

from typing import Any

from django import template
from django.contrib import admin

register = template.Library()

LAST = 100


@register.filter
def tabs(apps: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Every list that the viewer may open, as one row with the desk's own first."""
    listed = [model for app in apps or () for model in app["models"] if model["admin_url"]]
    return sorted(
        listed, key=lambda it: getattr(admin.site.get_model_admin(it["model"]), "position", LAST)
    )
