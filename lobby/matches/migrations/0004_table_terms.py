from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0003_seat_outcomes"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="asked_rated",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="has_given_order",
            field=models.BooleanField(default=False),
        ),
    ]
