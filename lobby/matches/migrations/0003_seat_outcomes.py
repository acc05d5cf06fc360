from typing import Any

from django.db import migrations, models
from django.db.models import Exists, OuterRef, Q


def work_out_past_outcomes(apps: Any, schema_editor: Any) -> None:
    """As `lobby.matches.outcomes` does. Each update overrules those before it."""
    seats = apps.get_model("matches", "Seat").objects.all()
    forfeits = apps.get_model("matches", "Move").objects.filter(
        match=OuterRef("match"), seat=OuterRef("number"), text="forfeit"
    )
    left = seats.filter(has_left=True)
    left.update(reason="resigned")
    left.filter(Exists(forfeits.filter(made_by="clock"))).update(reason="out-of-time")
    left.filter(Exists(forfeits.filter(made_by="staff"))).update(reason="forfeited")

    over = seats.exclude(match__ending="")
    at_the_table = seats.filter(match=OuterRef("match"))
    over.update(outcome="lost")
    for stand_in, reason in {"": "played", "absent": "absent", "staff": "replaced"}.items():
        over.filter(has_left=False, stand_in=stand_in).update(reason=reason)
    over.filter(match__ending="declared").update(reason="declared")
    first = over.filter(place=1, reason__in=["played", "declared"])
    first.update(outcome="won")
    first.filter(~Exists(at_the_table.filter(place__gt=1))).update(outcome="drawn")

    stayed = at_the_table.filter(player__isnull=False, has_left=False).exclude(stand_in="absent")
    called_off = over.filter(Q(player=None) | Exists(stayed), match__ending="aborted")
    called_off.update(outcome="none", reason="called-off")
    over.filter(match__ending="voided").update(outcome="none", reason="voided")


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_desk_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("drawn", "Drawn"),
                    ("lost", "Lost"),
                    ("none", "No result"),
                ],
                max_length=5,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("played", "Played"),
                    ("resigned", "Resigned"),
                    ("out-of-time", "Out of time"),
                    ("forfeited", "Forfeited"),
                    ("absent", "Away"),
                    ("replaced", "Replaced"),
                    ("declared", "Declared"),
                    ("called-off", "Called off"),
                    ("voided", "Voided"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="stand_in",
            field=models.CharField(
                blank=True,
                choices=[
                    ("absent", "until they come back"),
                    ("staff", "by the staff's decision"),
                    ("banned", "until their ban ends"),
                ],
                max_length=10,
            ),
        ),
        migrations.RunPython(work_out_past_outcomes, migrations.RunPython.noop),
    ]
