import re

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.test import Client

from tests.pseudo import readable

SAME_IN_ANY_LANGUAGE = [
    "Tabletop",
    "Gwent",
    "Whot",
    "nou",
    "UTC",
    "ntfy",
    "Robin",
    "Sam",
    "testserver",
]
# A lesson shows the move to type, and move text is the same in any language.
_MOVE_TO_TYPE = re.compile(r'(id="command-line"[^>]*placeholder="[^":]*):[^"]*')


def text_of(html):
    return readable(_MOVE_TO_TYPE.sub(r"\1", html).replace("<wbr>", ""))


def ask(world, role, request, language="en"):
    """Whatever it does is undone, so that each role meets the same site."""
    method, path, body = [*request.split(" ", 2), ""][:3]
    client, is_api = Client(headers={"Accept-Language": language}), path.startswith("/api/")
    if role in world.sessions:
        client.cookies[settings.SESSION_COOKIE_NAME] = world.sessions[role]
    headers = (
        {"Authorization": f"Bearer {world.tokens[role]}"} if is_api and role in world.tokens else {}
    )
    kind = "application/json" if is_api else "application/x-www-form-urlencoded"
    cache.clear()
    with transaction.atomic():
        if method == "GET":
            answer = client.get(f"{path}?{body}", headers=headers)
        else:
            answer = client.post(path, body, kind, headers=headers)
        transaction.set_rollback(True)
    return answer
