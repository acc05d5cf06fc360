from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("moderation", "0003_own_match")]

    operations = [migrations.AddField("auditentry", "facts", models.JSONField(null=True))]
