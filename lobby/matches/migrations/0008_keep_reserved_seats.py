from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def keep_reserved_seats(apps: Apps, schema_editor: object) -> None:
    matches: Any = apps.get_model("matches", "Match").objects
    for match in matches.filter(reserved_for__isnull=False):
        match.kept_for.add(match.reserved_for_id)


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0007_nights_and_kept_seats"),
        ("matchmaking", "0003_reserve_seats"),
    ]

    operations = [
        migrations.RunPython(keep_reserved_seats, migrations.RunPython.noop),
        migrations.RemoveField(model_name="match", name="reserved_for"),
    ]
