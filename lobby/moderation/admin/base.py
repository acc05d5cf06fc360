"""What the desk's lists and pages have in common."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST, require_safe

from games.core.i18n import Text, _
from lobby.accounts.models import Player
from lobby.dates import day_and_time
from lobby.moderation.admin.actions import Action, staff_of
from lobby.pages import done
from lobby.refusals import NotFound

ROWS_A_PAGE = 100


def column(field: str, heading: Any, read: Callable[[Any], object] | None = None) -> Any:
    """For `list_display`: a field under a heading of the desk's own. `read` takes the row."""

    @admin.display(description=heading, ordering=field)
    def cell(row: Any) -> object:
        return read(row) if read else getattr(row, field)

    cell.__name__ = field  # For the cell's CSS class.
    return cell


def time_column(field: str, heading: Any) -> Any:
    return column(field, heading, lambda row: day_and_time(getattr(row, field), "yMMMd"))


def paged(request: HttpRequest, name: str, rows: QuerySet[Any]) -> Page[Any]:
    """The latest first, from the page that the query's `name` asks for."""
    return Paginator(rows.order_by("-pk"), ROWS_A_PAGE).get_page(request.GET.get(name))


class DeskAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    position: ClassVar[int]
    """In the desk's row of tabs."""
    heading: ClassVar[Text]
    """Of the tab and the list. Django's own would be the model's name, in English."""
    routes: ClassVar[Sequence[str]] = ("changelist", "change")
    """Which of Django's pages exist. None deletes, and the Audit log is the history."""
    desk_actions: ClassVar[Sequence[type[Action[Any]]]] = ()

    actions = None
    empty_value_display = ""
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """The database's own comparison would fold no name that is not ASCII."""
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        for field in self.get_search_fields(request):
            if search_term and field.endswith("username"):
                player = field.removesuffix("username")
                found |= queryset.filter(**{f"{player}pk__in": Player.objects.search(search_term)})
        return found, has_duplicates

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any field, and so spell out a secret for `?secret__gt=`."""
        return any(lookup == getattr(it, "parameter_name", None) for it in self.list_filter)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        return super().get_object(request, object_id) if object_id.isalnum() else None

    def get_urls(self) -> list[URLPattern]:
        kept = [self.url_name(route) for route in self.routes]
        urls = [url for url in super().get_urls() if url.name in kept]
        if self.desk_actions:
            act = self.admin_site.admin_view(require_POST(self.act))
            urls.append(path("<slug:object_id>/act/<slug:name>/", act, name=self.url_name("act")))
        return urls

    def url_name(self, route: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{route}"

    def url(self, route: str, *args: object) -> str:
        return reverse(f"admin:{self.url_name(route)}", args=args)

    def find(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if found := self.get_object(request, object_id):
            return found
        raise NotFound(_("The desk has no such entry."))

    def act(self, request: HttpRequest, object_id: str, name: str) -> HttpResponse:
        target = self.find(request, object_id)
        action = next((it for it in self.desk_actions if it.name == name), None)
        if action is None:
            raise NotFound(_("There is no such action."))
        if receipt := action(staff_of(request), target, request.POST).submit():
            return self.render(request, *receipt)
        return self.acknowledge(request, target)

    def acknowledge(self, request: HttpRequest, target: Any) -> HttpResponse:
        messages.success(request, _("Done, and written in the audit log."))
        return done(request, self.after_acting(target))

    def render(self, request: HttpRequest, template: str, page: dict[str, Any]) -> HttpResponse:
        return TemplateResponse(request, template, self.admin_site.each_context(request) | page)

    def after_acting(self, target: Any) -> str:
        return self.url("change", target.pk)

    def offered(self, actor: Player, target: Any) -> list[tuple[Action[Any], str]]:
        """Each action that makes sense now, with the address that it is posted to."""
        actions = [action(actor, target) for action in self.desk_actions]
        return [(it, self.url("act", target.pk, it.name)) for it in actions if it.is_offered()]


class ReadOnlyAdmin(DeskAdmin):
    """Has no form for the row itself, even for a superuser. Only its actions change anything."""

    page_template: ClassVar[str]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **options: Any) -> Any:
        return require_safe(self.show)(request, object_id)

    def show(self, request: HttpRequest, object_id: str) -> HttpResponse:
        page = self.page(request, self.find(request, object_id))
        return self.render(request, self.page_template, page)

    def page(self, request: HttpRequest, target: Any) -> dict[str, Any]:
        raise NotImplementedError
