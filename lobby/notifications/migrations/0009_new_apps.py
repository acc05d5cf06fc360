from django.db import migrations


class Migration(migrations.Migration):
    """So that an earlier release refuses a database that has these apps' tables."""

    dependencies = [
        ("club", "0001_initial"),
        ("codes", "0001_initial"),
        ("evenings", "0001_initial"),
        ("notifications", "0008_mute_the_new_kinds"),
        ("tournaments", "0001_initial"),
    ]
