from typing import Any

from django.db import migrations, models

import lobby.accounts.names
from lobby.accounts import folding


def store_the_names_forms(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "Player").objects.using(schema_editor.connection.alias)
    taken: set[str] = set()
    for pk, name in list(players.order_by("pk").values_list("pk", "username")):
        folded = folding.fold(name)
        players.filter(pk=pk).update(
            folded_name=None if folded in taken else folded,
            skeleton=folding.skeleton(name),
            folded_skeleton=folding.folded_skeleton(name),
        )
        taken.add(folded)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_time_zone_and_night"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="player",
            name="one_name_in_any_case",
        ),
        migrations.AddField(
            model_name="player",
            name="folded_name",
            field=models.TextField(editable=False, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="player",
            name="folded_skeleton",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="renamed_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="skeleton",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                error_messages={"unique": "That name is taken. Choose another."},
                max_length=20,
                unique=True,
                validators=[
                    lobby.accounts.names.validate_spelling,
                    lobby.accounts.names.validate_not_the_sites,
                ],
                verbose_name="name",
            ),
        ),
        migrations.RunPython(store_the_names_forms, migrations.RunPython.noop),
    ]
