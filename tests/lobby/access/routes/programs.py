from lobby.api.models import Ownership
from tests.lobby.access.roles import MEMBERS, NOBODY, SEATED

PAGES = {
    "POST /accounts/bot/owner/ name=": MEMBERS,
    "POST /accounts/bot/own/ name=Ben&agree=": SEATED,
    'POST /api/v1/me/owner {{"name": null}}': MEMBERS,
    'POST /api/v1/me/bots/Ben {{"agree": true}}': SEATED,
    "GET /api/v1/matches/{running}/events": MEMBERS,
    "GET /api/v1/games/gwent/cards": MEMBERS,
    "GET /api/v1/challenges": MEMBERS,
    'POST /api/v1/challenges {{"name": "Ben", "game": "nou"}}': MEMBERS,
    "POST /api/v1/challenges/{challenge}/accept": SEATED,
    "POST /api/v1/challenges/{challenge}/decline": SEATED,
    "GET /api/v1/matches/{running}/chat": MEMBERS,
    'POST /api/v1/matches/{running}/chat {{"text": "Hello"}}': MEMBERS,
    "GET /api/v1/chat/club": MEMBERS,
    'POST /api/v1/chat/club {{"text": "Hello"}}': MEMBERS,
    "GET /api/v1/holidays": MEMBERS,
    'POST /api/v1/holidays {{"days": 1}}': MEMBERS,
    "POST /api/v1/holidays/end": MEMBERS,
    "POST /api/v1/holidays/0/cancel": MEMBERS,
    "GET /api/v1/players/Ada": MEMBERS,
    "GET /api/v1/players/Ada/matches": MEMBERS,
    "GET /api/v1/leaderboards/whot": MEMBERS,
}
SOCKETS = {"/api/v1/stream": (MEMBERS, NOBODY, '{"move": "market", "version": 0, "key": "k"}')}


def things(named, seated, other):
    Ownership.objects.create(bot=other, owner=seated)
    return {}
