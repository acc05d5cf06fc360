from lobby.chat.models import Line
from tests.lobby.access.roles import MEMBERS, MODERATOR

PAGES = {
    "GET /chat/club/": MEMBERS,
    "POST /chat/club/ text=Hello": MEMBERS,
    "POST /chat/club/read/ line={club_line}": MEMBERS,
    "GET /chat/club/{club_line}/report/": MEMBERS,
    "GET /admin/chat/line/": MODERATOR,
    "POST /admin/chat/line/{club_line}/act/hide/ reason=x": MODERATOR,
}


def things(named, seated, other):
    return {"club_line": Line.objects.create(room="club", author=other, text="Thursday?").pk}
