from typing import Any

from django.db import migrations, models

from lobby.ratings import opponents


def review_every_rating(apps: Any, schema_editor: Any) -> None:
    Rating, Seat = apps.get_model("ratings", "Rating"), apps.get_model("matches", "Seat")
    for rating in list(Rating.objects.filter(played__gt=0)):
        opponents.review(rating, Seat.objects.all())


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
