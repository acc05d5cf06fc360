from django.db import migrations, models

import lobby.accounts.models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_names_in_any_script")]

    operations = [
        # Existing players get the site's language, until their next visit.
        migrations.AddField("player", "language", models.CharField(default="", max_length=35)),
        migrations.AlterField(
            "player",
            "language",
            models.CharField(
                blank=True, default=lobby.accounts.models.language_of_request, max_length=35
            ),
        ),
        migrations.AddField("player", "has_chosen_language", models.BooleanField(default=False)),
    ]
