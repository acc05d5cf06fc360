"""Rooms, the host's tools and saved options."""

from lobby.evenings import layout, option_sets, rooms
from lobby.matches.opening import Plan
from tests.lobby.access.roles import ANYONE, MEMBERS, SEATED

PAGES = {
    "GET /rooms/": MEMBERS,
    "POST /rooms/ name=Thursday": MEMBERS,
    "GET /rooms/{room}/": ANYONE,
    "GET /rooms/{room}/screen/": ANYONE,
    "GET /rooms/{room}/follow/": ANYONE,
    "POST /rooms/{room}/check-in/": ANYONE,
    "POST /rooms/{room}/check-out/": ANYONE,
    "GET /rooms/{room}/tables/": SEATED,
    "POST /rooms/{room}/tables/ seatings=1&empty=on": SEATED,
    "POST /rooms/{room}/tables/mix/ seatings=1": SEATED,
    "POST /rooms/{room}/tables/start/": SEATED,
    "POST /rooms/{room}/tables/close/ match={empty_table}": SEATED,
    "POST /rooms/{room}/drop/ player={ben}": SEATED,
    "POST /rooms/{room}/close/": SEATED,
    "GET /matches/{empty_table}/": ANYONE,
    "POST /matches/{open}/order/": SEATED,
    "POST /matches/{open}/pass/ seat={bots_seat}": SEATED,
    "GET /matches/{finished}/next-game/": SEATED,
    "POST /matches/{finished}/next-game/ game=whot": SEATED,
    "GET /matches/{finished}/score/": ANYONE,
    "POST /games/whot/save-options/": MEMBERS,
    "GET /saved-options/{option_set}/": SEATED,
    "POST /saved-options/{option_set}/delete/": SEATED,
}


def things(named, seated, other):
    room = rooms.open_room(seated, "")
    rooms.check_in(room.pk, other)
    layout.lay_out(room, Plan(game="whot", players=4), 1)
    saved = option_sets.save(seated, "whot", "Ben", {"players": "3"}, for_all=False)
    return {"room": room.pk, "empty_table": room.tables.get().match_id, "option_set": saved.pk}
