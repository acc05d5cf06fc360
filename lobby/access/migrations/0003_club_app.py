from django.db import migrations


class Migration(migrations.Migration):
    """So that an earlier release refuses a database that has the club's tables."""

    dependencies = [("access", "0002_club"), ("club", "0001_initial")]
