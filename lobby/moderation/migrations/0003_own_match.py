from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0002_move_to_access"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="is_own_match",
            field=models.BooleanField(default=False, verbose_name="in their own match"),
        ),
    ]
