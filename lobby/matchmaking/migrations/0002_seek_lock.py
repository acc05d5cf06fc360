from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("matchmaking", "0001_initial")]

    operations = [migrations.RenameModel("Turnstile", "SeekLock")]
