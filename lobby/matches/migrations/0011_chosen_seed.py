from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0010_one_kind_of_request"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="chosen_seed",
            field=models.JSONField(null=True),
        ),
    ]
