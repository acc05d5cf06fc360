"""The operator's ordinary forms, which also ask why and write to the Audit log."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest

from lobby.accounts.models import Player
from lobby.moderation.admin.actions import reason_field, staff_of
from lobby.moderation.admin.base import DeskAdmin
from lobby.moderation.audit import Decision


class ReasonedForm(forms.ModelForm):  # type: ignore[type-arg]
    reason = reason_field("For the audit log.")


class AuditedAdmin(DeskAdmin):
    routes: ClassVar[Sequence[str]] = ("changelist", "add", "change")
    form = ReasonedForm
    noun: ClassVar[str]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        row = form.instance
        changes = [
            _change_in(form[name], is_new=not change)
            for name in form.changed_data
            if name != "reason" and not isinstance(form.fields[name].widget, forms.PasswordInput)
        ]
        if changes or not change:
            Decision(staff_of(request), form.cleaned_data["reason"]).record(
                f"{'Changed' if change else 'Added'} {self.noun.format(row)}"[:60],
                player=row if isinstance(row, Player) else None,
                detail="; ".join(changes),
            )

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        return self.response_change(request, obj)

    def response_change(self, request: HttpRequest, obj: Any) -> Any:
        return self.acknowledge(request, obj)


def _change_in(field: forms.BoundField, *, is_new: bool) -> str:
    now = _worded(field.form.cleaned_data[field.name])
    return f"{field.label}: {now}" if is_new else f"{field.label}: {_worded(field.initial)} → {now}"


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | QuerySet):
        return ", ".join(map(str, value)) or "none"
    return "none" if value in (None, "") else str(value)
