from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["game", "-opened_at"], name="matches_mat_game_25fa99_idx"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(
                    ("on_turn", True),
                    models.Q(
                        ("player", None),
                        ("timed_out", True),
                        models.Q(("stand_in", ""), _negated=True),
                        _connector="OR",
                    ),
                ),
                fields=["match"],
                name="bots_on_turn",
            ),
        ),
    ]
