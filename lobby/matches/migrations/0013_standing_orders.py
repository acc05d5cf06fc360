from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0012_knocked_out_seats")]

    operations = [
        migrations.AddField(model_name="seat", name="orders", field=models.JSONField(default=list)),
        migrations.AddField(
            model_name="seat", name="order_at", field=models.DateTimeField(null=True)
        ),
        migrations.AddField(
            model_name="move", name="by_order", field=models.BooleanField(default=False)
        ),
    ]
