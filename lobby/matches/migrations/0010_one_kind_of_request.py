import json
from typing import Any

from django.db import migrations
from django.utils import timezone

RUNNING = ["playing", "paused"]


def keep_proposed_paces(apps: Any, schema_editor: Any) -> None:
    """Who proposed one was not stored, so the first who agreed stands for them."""
    matches = apps.get_model("matches", "Match").objects.using(schema_editor.connection.alias)
    for match in matches.filter(status__in=RUNNING).exclude(proposed_pace=""):
        people = match.seats.filter(player__isnull=False, has_left=False)
        voters = people.exclude(stand_in__in=["staff", "banned"]).order_by("number")
        if agreed := [seat.number for seat in voters if seat.agrees_to_pace]:
            proposal = {
                "id": match.revision,
                "kind": "pace",
                "seat": agreed[0],
                "terms": {"pace": match.proposed_pace, "seconds": match.proposed_seconds},
                "agreed": agreed,
                "waiting_for": [seat.number for seat in voters if not seat.agrees_to_pace],
            }
            matches.filter(pk=match.pk).update(proposal=json.dumps(proposal))


def look_at_untimed_matches(apps: Any, schema_editor: Any) -> None:
    """One that a silent player holds up has no next move to set its alarm."""
    alias, now = schema_editor.connection.alias, timezone.now()
    job, matches = apps.get_model("work", "Job"), apps.get_model("matches", "Match").objects
    untimed = matches.using(alias).filter(status="playing", pace="untimed")
    waited_for = untimed.filter(seats__player__isnull=False, seats__on_turn=False)
    match_ids = set(waited_for.values_list("pk", flat=True))
    waited_for.update(alarm_at=now)
    job.objects.using(alias).bulk_create(
        [job(kind="alarm", subject=pk, due_at=now) for pk in match_ids], ignore_conflicts=True
    )


class Migration(migrations.Migration):
    dependencies = [("matches", "0009_friendly_play"), ("work", "0003_job_date_and_account")]

    operations = [
        migrations.RunPython(keep_proposed_paces, migrations.RunPython.noop),
        migrations.RemoveField(model_name="match", name="proposed_pace"),
        migrations.RemoveField(model_name="match", name="proposed_seconds"),
        migrations.RemoveField(model_name="seat", name="agrees_to_pace"),
        migrations.RunPython(look_at_untimed_matches, migrations.RunPython.noop),
    ]
