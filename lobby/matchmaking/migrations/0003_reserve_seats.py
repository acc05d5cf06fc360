from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def reserve_seats(apps: Apps, schema_editor: object) -> None:
    """For the challenges that are waiting for an answer."""
    pending = apps.get_model("matchmaking", "Challenge").objects.filter(
        match__status="open", match__seats__player=F("challenger")
    )
    matches: Any = apps.get_model("matches", "Match").objects
    for match_id, challenged_id in pending.values_list("match", "challenged"):
        matches.filter(pk=match_id).update(reserved_for=challenged_id)


class Migration(migrations.Migration):
    dependencies = [("matches", "0005_reserved_seat"), ("matchmaking", "0002_seek_lock")]

    operations = [migrations.RunPython(reserve_seats, migrations.RunPython.noop)]
