from typing import Any

from django.db import migrations

NEW_KINDS = ("announcement", "request", "tournament")


def mute_the_new_kinds(apps: Any, schema_editor: Any) -> None:
    """Whoever wants no turns on a channel, as after unsubscribing, gets nothing new on it."""
    preferences = apps.get_model("notifications", "Preferences").objects
    for row in preferences.using(schema_editor.connection.alias):
        silent = [it for it in ("mail", "push", "webhook") if f"{it}:your-turn" in row.muted]
        new = [f"{channel}:{kind}" for channel in silent for kind in NEW_KINDS]
        row.muted = sorted({*row.muted, *new, "webhook:announcement"})
        row.save(update_fields=["muted"])


class Migration(migrations.Migration):
    dependencies = [("notifications", "0007_announcements_and_tournaments")]

    operations = [migrations.RunPython(mute_the_new_kinds, migrations.RunPython.noop)]
