from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("work", "0002_next_job_of_a_kind"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="account",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="job",
            name="has_date",
            field=models.BooleanField(default=True),
        ),
    ]
