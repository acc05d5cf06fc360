from lobby.chat.models import Line
from tests.lobby.access.roles import MEMBERS, MODERATOR, SEATED

PAGES = {
    "GET /members/": MEMBERS,
    "POST /accounts/listing/ is_listed=on": MEMBERS,
    "POST /players/Ben/follow/": MEMBERS,
    "POST /players/Ben/unfollow/": MEMBERS,
    "GET /invitations/": MEMBERS,
    "GET /invitations/new/": MEMBERS,
    "POST /invitations/new/ table={open}&names=Ben": SEATED,
    "GET /matches/{open}/invitations/": MEMBERS,
    "POST /matches/{open}/invitations/withdraw/ name=Ben": SEATED,
    "POST /matches/{open}/invitations/decline/": MEMBERS,
    "GET /chat/club/": MEMBERS,
    "POST /chat/club/ text=Hello": MEMBERS,
    "POST /chat/club/read/ line={club_line}": MEMBERS,
    "GET /chat/club/{club_line}/report/": MEMBERS,
    "GET /admin/chat/line/": MODERATOR,
    "POST /admin/chat/line/{club_line}/act/hide/ reason=x": MODERATOR,
}


def things(named, seated, other):
    return {"club_line": Line.objects.create(room="club", author=other, text="Hello").pk}
