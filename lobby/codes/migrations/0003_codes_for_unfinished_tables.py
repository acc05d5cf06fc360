from typing import Any

from django.db import migrations

from lobby.codes.spelling import random_code


def give_codes(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    codes = apps.get_model("codes", "Code").objects.using(database)
    matches = apps.get_model("matches", "Match").objects.using(database)
    unfinished = matches.filter(code="").exclude(status__in=("finished", "aborted"))
    for match_id in list(unfinished.values_list("pk", flat=True)):
        while codes.filter(pk=(text := random_code())).exists():
            pass
        code, _ = codes.get_or_create(path=f"/matches/{match_id}/", defaults={"text": text})
        matches.filter(pk=match_id).update(code=code.text)


class Migration(migrations.Migration):
    dependencies = [("codes", "0002_recovery")]

    operations = [migrations.RunPython(give_codes, migrations.RunPython.noop)]
