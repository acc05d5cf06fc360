from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def move_time_zones(apps: Any, _: Any) -> None:
    """UTC was also what one got without choosing, so it is kept only if quiet hours rest on it."""
    preferences = apps.get_model("notifications", "Preferences").objects
    chosen = preferences.exclude(time_zone="UTC", quiet_from=None)
    apps.get_model("accounts", "Player").objects.filter(pk__in=chosen.values("player")).update(
        time_zone=Subquery(chosen.filter(player=OuterRef("pk")).values("time_zone")),
        has_chosen_time_zone=True,
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_time_zone_and_night"),
        ("notifications", "0003_silent_channels_stay_silent"),
    ]

    operations = [
        migrations.RunPython(move_time_zones, migrations.RunPython.noop),
        migrations.RemoveField(model_name="preferences", name="time_zone"),
    ]
