"""Hands four models to the app `access`, with their ids and their content types."""

from functools import partial

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

MODELS = ("sitesettings", "invitation", "block", "sanction")


def move(apps: Apps, schema_editor: BaseDatabaseSchemaEditor, *, source: str, target: str) -> None:
    for name in MODELS:
        old, new = apps.get_model(source, name), apps.get_model(target, name)
        new.objects.bulk_create([new(**row) for row in old.objects.values()], batch_size=500)
        old.objects.all().delete()
        for statement in schema_editor.connection.ops.sequence_reset_sql(no_style(), [new]):
            schema_editor.execute(statement)

    # Permissions, and the admin's history, follow their content type.
    types = apps.get_model("contenttypes", "ContentType").objects.filter(model__in=MODELS)
    types.filter(app_label=target).delete()  # Django makes them if `access` is migrated alone.
    types.filter(app_label=source).update(app_label=target)


class Migration(migrations.Migration):
    dependencies = [
        ("access", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("moderation", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(
            partial(move, source="moderation", target="access"),
            partial(move, source="access", target="moderation"),
        ),
        *(migrations.DeleteModel(name) for name in MODELS),
    ]
