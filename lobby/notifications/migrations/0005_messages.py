from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notifications", "0004_time_zone_to_player")]

    operations = [
        migrations.RenameField("notice", "text", "plain_text"),
        migrations.AddField("notice", "message", models.TextField(default="")),
    ]
