import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0001_initial"), ("replays", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="StoredReview",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                ("data", models.TextField(blank=True)),
                ("has_failed", models.BooleanField(default=False)),
            ],
        ),
    ]
