"""A player's standing orders."""

from tests.lobby.access.roles import SEATED

PAGES = {
    "GET /matches/{running}/orders/": SEATED,
    "POST /matches/{running}/orders/": SEATED,
    "GET /api/v1/matches/{running}/orders": SEATED,
    'POST /api/v1/matches/{running}/orders {{"orders": []}}': SEATED,
}
