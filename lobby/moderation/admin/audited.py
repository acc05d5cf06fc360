"""The operator's ordinary forms, which also ask why and write to the Audit log."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import Group, Permission
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy

from games.core.i18n import Text
from lobby.accounts.models import Player
from lobby.moderation import labels
from lobby.moderation.admin.actions import reason_field, staff_of
from lobby.moderation.admin.base import DeskAdmin
from lobby.moderation.audit import Decision
from lobby.moderation.facts import Edits

LONGEST_LOGGED = 200


class ReasonedForm(forms.ModelForm):  # type: ignore[type-arg]
    reason = reason_field(gettext_lazy("For the audit log."))


class AuditedAdmin(DeskAdmin):
    routes: ClassVar[Sequence[str]] = ("changelist", "add", "change")
    form = ReasonedForm
    add_title: ClassVar[Text]
    change_title: ClassVar[Text]
    added: ClassVar[str]
    changed: ClassVar[str]
    """The audit log's actions."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name in labels.FIELDS:
            options["label"] = labels.FIELDS[db_field.name]
        return super().formfield_for_dbfield(db_field, request, **options)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **options: Any) -> Any:
        self.find(request, object_id)  # Django's own refusal names the model in English.
        return super().change_view(request, object_id, *args, **options)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> Any:
        edited = context["original"]
        context |= self.page(request, edited) if edited else {"title": self.add_title}
        return super().render_change_form(request, context, *args, **options)

    def page(self, request: HttpRequest, edited: Any) -> dict[str, Any]:
        return {"title": self.change_title}

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        row = form.instance
        changes = [
            (name, _values(form[name], is_new=not change))
            for name in form.changed_data
            if name != "reason" and not isinstance(form.fields[name].widget, forms.PasswordInput)
        ]
        if changes or not change:
            Decision(staff_of(request), form.cleaned_data["reason"]).record(
                self.changed if change else self.added,
                player=row if isinstance(row, Player) else None,
                detail=Edits(changes, row.name if change and isinstance(row, Group) else ""),
            )

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        return self.response_change(request, obj)

    def response_change(self, request: HttpRequest, obj: Any) -> Any:
        return self.acknowledge(request, obj)


def _values(field: forms.BoundField, *, is_new: bool) -> list[Any]:
    now = field.form.cleaned_data[field.name]
    return [storable(it) for it in ([now] if is_new else [field.initial, now])]


def storable(value: object) -> object:
    if isinstance(value, list | QuerySet):
        return [it.codename if isinstance(it, Permission) else str(it) for it in value]
    if isinstance(value, str):
        return Truncator(value).chars(LONGEST_LOGGED)
    return value.isoformat() if isinstance(value, datetime) else value
