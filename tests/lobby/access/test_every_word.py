"""In the pseudo-language, no address gives anybody a word that the catalogue did not reach."""

from collections import defaultdict

from django.contrib.messages import get_messages

from tests.lobby.access.roles import ROLES
from tests.lobby.access.routes import PAGES
from tests.lobby.access.walking import SAME_IN_ANY_LANGUAGE, ask, text_of
from tests.pseudo import unreached

TYPED = [
    "Ada",
    "Ben",
    "Cy",
    "Mo",
    "Zed",
    "Hello",
    "Slow",
    "New deck",
    "Rude",
    "A friend",
    "Mine",
    "walk",
    "https://unlisted.invalid",
]
API_REFERENCE = "GET /api/v1/docs"


def words_of(answer):
    match answer.get("Content-Type", "").partition(";")[0]:
        case "text/html":
            return text_of(answer.text)
        case "application/json" if answer.status_code >= 400:
            return answer.json()["detail"]
        case _:
            return ""


def test_every_page_and_refusal_is_translated_for_every_role(pseudo_language, world, things):
    left = defaultdict(set)
    typed = [*TYPED, *SAME_IN_ANY_LANGUAGE, *map(str, things.values())]
    for request in PAGES.keys() - {API_REFERENCE}:
        for role in ROLES:
            answer = ask(world, role, request.format(**things), pseudo_language)
            flashed = get_messages(answer.wsgi_request)
            text = " ".join([words_of(answer), *map(str, flashed)])
            left[request] |= unreached(text, typed)
    report = [f"{request}: {' '.join(sorted(words))}" for request, words in left.items() if words]
    assert not report, "\n".join(sorted(report))
