from typing import Any

from django.db import migrations, models

from lobby.ratings import opponents


def review_every_rating(apps: Any, schema_editor: Any) -> None:
    Rating, Seat = apps.get_model("ratings", "Rating"), apps.get_model("matches", "Seat")
    for rating in list(Rating.objects.filter(played__gt=0)):
        latest = rating.adjustments.order_by("-made_at")[: opponents.MATCHES_LOOKED_AT]
        seats = Seat.objects.filter(match__in=latest.values("match"))
        if opponents.are_varied(rating.player_id, seats.values_list("match", "player", "place")):
            Rating.objects.filter(pk=rating.pk).update(has_varied_opponents=True)


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="rating",
            name="has_varied_opponents",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(review_every_rating, migrations.RunPython.noop),
    ]
