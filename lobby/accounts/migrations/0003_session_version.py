from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_queued_email"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="session_version",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
    ]
