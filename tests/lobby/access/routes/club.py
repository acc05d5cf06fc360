"""The club's look, its pages, the first start and their pages on the desk."""

from lobby.club import first_start
from lobby.club.models import Icon, Page
from tests.lobby.access.roles import ANYONE, MODERATOR, NOBODY

PAGES = {
    "GET /pages/hello/": ANYONE,
    "GET /club/icons/1/mark.png": ANYONE,
    "GET /club/accent/ffee00.css": ANYONE,
    "GET {setup_link}": ANYONE,
    "GET /accounts/setup/guessed/": NOBODY,
    "GET /admin/access/branding/": NOBODY,
    "GET /admin/access/branding/test-letter/": NOBODY,
    "GET /admin/club/page/": NOBODY,
    "GET /admin/club/page/add/": NOBODY,
    "GET /admin/club/page/{club_page}/change/": NOBODY,
    "POST /admin/club/page/{club_page}/act/delete/ reason=x": NOBODY,
    "GET /admin/club/announcement/": MODERATOR,
    "POST /admin/club/announcement/ text=Hello": MODERATOR,
}


def things(named, seated, other):
    Icon.objects.create(name="mark", png=b"")
    return {
        "club_page": Page.objects.create(title="Hello", slug="hello", text="Hello").pk,
        "setup_link": first_start.path() or "/accounts/setup/spent/",
    }
