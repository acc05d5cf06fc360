"""Filters that together make one form above a list."""

from datetime import date
from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import pgettext_lazy

from lobby.accounts.models import Player
from lobby.typed import one_line


class Filter(admin.SimpleListFilter):
    template = "admin/filters/field.html"
    lookup: ClassVar[str]
    options: ClassVar[Any] = ()
    """Pairs of value and label. With none, the value is typed."""
    input_type = "text"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return self.options

    def has_output(self) -> bool:
        return True

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = one_line(self.value() or "")
        return self.narrow(queryset, value) if value else queryset

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(**{self.lookup: value})


class PlayerFilter(Filter):
    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(**{f"{self.lookup}__in": Player.objects.named(value)})


class DayFilter(Filter):
    input_type = "date"

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        try:
            return rows.filter(**{self.lookup: date.fromisoformat(value)})
        except ValueError:
            return rows.none()


def made(base: type[Filter], name: str, title: Any, lookup: str, **details: Any) -> Any:
    """The admin wants each filter as a class."""
    return type(
        name, (base,), {"title": title, "parameter_name": name, "lookup": lookup, **details}
    )


def between_days(field: str) -> list[Any]:
    return [
        made(DayFilter, "from", pgettext_lazy("date", "From"), f"{field}__date__gte"),
        made(DayFilter, "to", pgettext_lazy("date", "To"), f"{field}__date__lte"),
    ]
