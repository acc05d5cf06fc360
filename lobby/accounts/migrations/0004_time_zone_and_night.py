import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_session_version")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="time_zone",
            field=models.CharField(
                default=django.utils.timezone.get_current_timezone_name, max_length=64
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="has_chosen_time_zone",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="night_from",
            field=models.PositiveSmallIntegerField(default=23),
        ),
        migrations.AddField(
            model_name="player",
            name="night_until",
            field=models.PositiveSmallIntegerField(default=8),
        ),
    ]
