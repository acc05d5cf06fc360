import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("members", "0001_initial"),  # So that an earlier release refuses this database.
        ("chat", "0003_earlier_chat_is_read"),
        ("matches", "0008_keep_reserved_seats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="readmark",
            name="room",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AlterField(
            model_name="line",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="matches.match",
            ),
        ),
        migrations.AlterField(
            model_name="line",
            name="room",
            field=models.CharField(max_length=60),
        ),
        migrations.AlterField(
            model_name="readmark",
            name="match",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="matches.match",
            ),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                condition=models.Q(("match", None)), fields=["room", "-id"], name="lines_of_a_room"
            ),
        ),
        migrations.AddConstraint(
            model_name="readmark",
            constraint=models.UniqueConstraint(
                condition=models.Q(("match", None)),
                fields=("player", "room"),
                name="one_read_mark_a_room",
            ),
        ),
    ]
