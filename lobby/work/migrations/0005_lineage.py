from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("work", "0004_restore"),
    ]

    operations = [
        migrations.AddField(
            model_name="heartbeat",
            name="beats",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="restore",
            name="kept_passwords",
            field=models.BooleanField(default=False),
        ),
    ]
