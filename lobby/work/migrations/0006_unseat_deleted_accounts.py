from typing import Any

from django.db import migrations
from django.utils import timezone


def finish_deletions(apps: Any, schema_editor: Any) -> None:
    """Release 0.1.0 could leave a deleted account in a paused match, or at an open table."""
    seats = apps.get_model("matches", "Seat").objects.filter(
        player__username__startswith="deleted-", match__status__in=["open", "playing", "paused"]
    )
    for player_id in set(seats.values_list("player", flat=True)):
        apps.get_model("work", "Job").objects.get_or_create(
            kind="finish_deletion",
            subject=str(player_id),
            defaults={"due_at": timezone.now(), "has_date": False},
        )


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0004_table_terms"),
        ("work", "0005_lineage"),
    ]

    operations = [migrations.RunPython(finish_deletions, migrations.RunPython.noop)]
