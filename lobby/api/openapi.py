"""The API's description, and holding callers to it."""

import re
from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any

import msgspec
from django.core.exceptions import SuspiciousOperation
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, QueryDict
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

import games
from games.core.game import Game
from games.core.i18n import _
from lobby.api import errors, tokens
from lobby.refusals import Invalid, Refusal

SCHEMAS = "#/components/schemas/"
View = Callable[..., HttpResponse]


class API(NinjaAPI):
    def get_openapi_schema(self, **where: Any) -> OpenAPISchema:
        """With each installed game's view."""
        described = super().get_openapi_schema(**where)
        schemas, views = described["components"]["schemas"], []
        for game in map(games.get, games.names()):
            prefix = game.name.title()
            schemas |= _view_schemas(game, prefix)
            views.append({"$ref": f"{SCHEMAS}{prefix}View"})
        view = schemas["Match"]["properties"]["view"]
        schemas["Match"]["properties"]["view"] = view | {"anyOf": [*views, {"type": "null"}]}
        return described

    @cached_property
    def query_parameters(self) -> dict[tuple[str, str], list[str]]:
        """Their names, by method and path."""
        return {
            (method.upper(), path): [
                it["name"] for it in route["parameters"] if it["in"] == "query"
            ]
            for path, methods in super().get_openapi_schema()["paths"].items()
            for method, route in methods.items()
        }

    def refusing_unknown_parameters(self, view: View) -> View:
        """Ninja passes over them, so that a misspelt filter would seem to work."""

        @wraps(view)
        def checked(request: HttpRequest, **arguments: str) -> HttpResponse:
            try:
                self._check_query(request)
            except (Refusal, SuspiciousOperation, DatabaseError) as error:
                return errors.answer_error(request, error)
            return view(request, **arguments)

        return checked

    def _check_query(self, request: HttpRequest) -> None:
        if not request.GET or request.resolver_match is None:
            return
        path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", f"/{request.resolver_match.route}")
        known = self.query_parameters.get((str(request.method), path))
        if known is not None and (why := _fault(request.GET, known)):
            tokens.Bearer(is_read=True)(request)  # A bad token is the first thing to mend.
            raise Invalid(why)


def _fault(query: QueryDict, known: list[str]) -> str | None:
    for name, values in query.lists():
        if name not in known:
            if known:
                why = _("There is no parameter {name}. This route takes {known}.")
            else:
                why = _("There is no parameter {name}. This route takes none.")
            return why.format(name=f"{name!r:.40}", known=", ".join(known))
        if len(values) > 1:
            return _("Give the parameter {name} only once.", name=repr(name))
    return None


def _view_schemas(game: Game[Any, Any], prefix: str) -> dict[str, Any]:
    """`{prefix}View` and its parts. A view that has no type of its own is any object."""
    [view], parts = msgspec.json.schema_components(
        [game.view_type or dict],
        # A class with a JSON form of its own making can be anything.
        schema_hook=lambda kind: {"title": kind.__name__},
        ref_template=f"{SCHEMAS}{prefix}{{name}}",
    )
    return {f"{prefix}View": view} | {f"{prefix}{name}": part for name, part in parts.items()}
