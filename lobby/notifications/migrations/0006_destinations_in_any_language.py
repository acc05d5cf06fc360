import json
from typing import Any

from django.db import migrations, models


def take_the_english_apart(apps: Any, _: Any) -> None:
    for destination in apps.get_model("notifications", "Destination").objects.all():
        browser, _on, destination.system = destination.browser.partition(" on ")
        destination.browser = browser.removeprefix("A browser")
        if destination.last_failure:
            destination.last_failure = json.dumps({"text": destination.last_failure})
        destination.save()


class Migration(migrations.Migration):
    dependencies = [("notifications", "0005_messages")]

    operations = [
        migrations.RenameField("destination", "device", "browser"),
        migrations.AddField("destination", "system", models.CharField(blank=True, max_length=40)),
        migrations.RenameField("destination", "problem", "last_failure"),
        migrations.AlterField("destination", "last_failure", models.TextField(blank=True)),
        migrations.RunPython(take_the_english_apart),
    ]
