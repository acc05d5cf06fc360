from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0006_offers_and_people_only"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="asked_night_stop",
            field=models.BooleanField(null=True, default=False),  # Old matches keep their terms.
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="match",
            name="call_ends_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="kept_for",
            field=models.ManyToManyField(related_name="kept_tables", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="match",
            name="needs_everyone",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="rematch_of",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="match",
            name="removed",
            field=models.ManyToManyField(related_name="removed_from", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="seat",
            name="from_page",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_called",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="night",
            field=models.CharField(blank=True, max_length=80),
        ),
    ]
