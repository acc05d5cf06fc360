from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    # The table keeps its name, so neither step touches it.
    operations = [
        migrations.AlterModelTable("Letter", "accounts_letter"),
        migrations.RenameModel("Letter", "QueuedEmail"),
    ]
