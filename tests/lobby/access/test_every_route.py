"""Walks every address as each kind of person, and fails on one that `routes/` does not know."""

from django.urls import get_resolver, resolve

from tests.lobby.access.roles import ROLES
from tests.lobby.access.routes import PAGES, REDIRECTS_TO_REFUSE
from tests.lobby.access.walking import ask

SIGN_IN_PAGES = ("/accounts/login/", "/accounts/signup/", "/admin/login/")
LISTS_EVERY_CARD = "GET /api/v1/openapi.json"


def is_let_in(request, answer):
    if answer.status_code == 302 and answer.url == REDIRECTS_TO_REFUSE.get(request):
        return False
    is_sent_to_sign_in = answer.status_code == 302 and answer.url.startswith(SIGN_IN_PAGES)
    return answer.status_code not in (401, 403, 404) and not is_sent_to_sign_in


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + (
            str(pattern.pattern).removeprefix("^") if prefix else str(pattern.pattern)
        )
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


def test_every_route_is_known(things):
    walked = {resolve(request.format(**things).split()[1]).route for request in PAGES}
    # The address of the API's root is taken by the redirect before it.
    assert set(routes(get_resolver().url_patterns)) - walked == {"api/v1/"}


def test_each_route_lets_in_whom_it_should_and_shows_nothing_hidden(world, things):
    wrong = []
    for request, allowed in PAGES.items():
        for role in ROLES:
            answer = ask(world, role, request.format(**things))
            is_broken = answer.status_code >= 500 or answer.status_code == 405
            if (
                is_broken
                or is_let_in(request, answer) != (role in allowed)
                or world.leaks("seated" if request == LISTS_EVERY_CARD else role, answer.text)
            ):
                wrong.append(f"{request} as {role}: {answer.status_code}")
    assert not wrong, "\n".join(wrong)
