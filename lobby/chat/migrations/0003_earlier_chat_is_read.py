from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def mark_all_read(apps: Any, schema_editor: Any) -> None:
    """Or every match with any chat would show as unread."""
    alias = schema_editor.connection.alias
    ReadMark = apps.get_model("chat", "ReadMark")
    lines = apps.get_model("chat", "Line").objects.filter(match=OuterRef("match")).order_by("-pk")
    seats = (
        apps.get_model("matches", "Seat")
        .objects.using(alias)
        .annotate(last=Subquery(lines.values("pk")[:1]))
        .filter(player__isnull=False, last__isnull=False)
    )
    ReadMark.objects.using(alias).bulk_create(
        (
            ReadMark(player_id=player, match_id=match, up_to=last)
            for player, match, last in seats.values_list("player", "match", "last")
        ),
        batch_size=1000,
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [("chat", "0002_read_marks")]

    operations = [migrations.RunPython(mark_all_read, migrations.RunPython.noop)]
