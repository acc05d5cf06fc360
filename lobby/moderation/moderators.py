"""The ready-made group of volunteers."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

GROUP = "Moderators"
MODERATE = "moderation.moderate"
PERMISSIONS = (
    MODERATE,
    "moderation.view_report",
    "moderation.view_auditentry",
    "matches.view_match",
    "accounts.view_player",
)


def make_group(app_config: AppConfig, using: str, apps: Apps = installed, **_: Any) -> None:
    """Runs after every migration. What the operator has added to the group stays."""
    try:
        apps.get_model("moderation", "Report")
    except LookupError:  # Migrated to a point before this app.
        return
    # Django makes this app's permissions only after this receiver has run.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    group, _made = apps.get_model("auth", "Group").objects.using(using).get_or_create(name=GROUP)
    for app, codename in (name.split(".") for name in PERMISSIONS):
        group.permissions.add(permissions.get(content_type__app_label=app, codename=codename))
