from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0011_chosen_seed")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="knocked_out_at",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
