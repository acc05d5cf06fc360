import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("chat", "0002_read_marks"),
        ("notifications", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="line",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="chat.line",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("your-turn", "It is your turn"),
                    ("time-is-short", "Your time is short"),
                    ("offer", "An offer waits for you"),
                    ("moved-for-you", "A move was made for you"),
                    ("match-began", "A match began"),
                    ("match-ended", "A match ended"),
                    ("invitation", "You are invited"),
                    ("mention", "You are mentioned in chat"),
                    ("chat", "There is unread chat"),
                    ("staff", "A message from the moderators"),
                    ("report", "A report waits for the staff"),
                ],
                max_length=20,
            ),
        ),
    ]
