"""Sets the scene for the site's tests: players, and matches in a known state."""

import json
import uuid

from django.conf import settings
from django.db import transaction
from django.test import Client

import games
from lobby.accounts.models import Player
from lobby.matches import states, turns
from lobby.matches.moves import make_move
from lobby.matches.opening import Entrant, Plan, start_match
from lobby.matches.writing import changing

PASSWORD = "a long walk home"

MARKET = ["cross 3", "cross 7", "cross 10", "cross 11", "cross 13", "square 3", "square 7"]
# Whot for two. Seat 0 wins with "circle 3", and then, after a "market" by seat 1, "circle 4".
SHORT_GAME = {
    "hands": [["circle 3", "circle 4"], ["star 5", "triangle 12"]],
    "top": "circle 7",
    "draw": MARKET,
}


def player(name, password=PASSWORD, **fields):
    return Player.objects.create_user(name, password=password, **fields)


def client_of(who):
    client = Client()
    client.force_login(who)
    return client


def session_of(who):
    return client_of(who).cookies[settings.SESSION_COOKIE_NAME].value


@transaction.atomic
def match(*seated, game="whot", position=None, seed=1, setups=None, **plan):
    """A started match, seated in the order given. A level such as "casual" stands for a bot."""
    entrants = [Entrant(who) if isinstance(who, Player) else who for who in seated]
    plan.setdefault("stops_at_night", False)  # Or a test would depend on the hour at which it runs.
    match_id = start_match(Plan(game=game, players=len(seated), **plan), entrants, in_order=True).id
    deal_again(match_id, seed, position, setups)
    return match_id


def deal_again(match_id, seed, position=None, setups=None):
    """Gives a match in which nobody has moved a known deal."""
    with changing(match_id) as change:
        match = change.match
        change.table = games.start(match.game, match.size, seed, match.options, position, setups)
        turns.read_table(change)


def move(match_id, who, text):
    """Make a move as a player with an up-to-date page would."""
    return make_move(match_id, who, text, states.load(match_id).version, uuid.uuid4().hex)


def print_scenes(order, count):
    """For tests.server, which runs this in the served site's own process."""
    asked = json.loads(order)
    seated = [
        who if who in games.LEVELS else Player.objects.get_or_create(username=who)[0]
        for who in asked.pop("seated")
    ]
    sessions = {who.username: session_of(who) for who in seated if isinstance(who, Player)}
    print(
        json.dumps({"ids": [match(*seated, **asked) for _ in range(count)], "sessions": sessions})
    )
