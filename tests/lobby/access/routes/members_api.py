from tests.lobby.access.roles import MEMBERS, SEATED

PAGES = {
    "GET /api/v1/members": MEMBERS,
    "POST /api/v1/members/Ben/follow": MEMBERS,
    "POST /api/v1/members/Ben/unfollow": MEMBERS,
    "GET /api/v1/invitations": MEMBERS,
    'POST /api/v1/matches/{open}/invite {{"names": ["Ben"]}}': SEATED,
    "POST /api/v1/matches/{open}/invitations/Ben/withdraw": SEATED,
    "POST /api/v1/matches/{open}/invitations/decline": MEMBERS,
}
