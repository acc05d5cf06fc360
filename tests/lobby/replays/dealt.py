"""Matches dealt from their own seed. Those of `tests.cast` are not, and so cannot be replayed."""

import json
from unittest import mock

import games
from lobby.accounts.models import Player
from lobby.matches import seating, states
from lobby.matches.deal import Ticket
from lobby.matches.models import MadeBy
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from tests import cast


def match(*people, game="whot", bots=(), secret="5" * 64, **plan):
    """The same people and secret always get the same deal. They sit down in the order given."""
    host, *others = people
    plan = Plan(game=game, players=len(people) + len(bots), bots=bots, **plan)
    with mock.patch.object(Ticket, "secret", secret):
        match_id = open_table(host, plan, ticket=Ticket.new(), word=f"{host} word").id
    for who in others:
        seating.join(match_id, who, f"{who} word")
    return match_id


def play(match_id, moves=50_000, level="casual"):
    """Make this many more moves, or as many as the game has left."""
    with changing(match_id) as change:
        table = change.table
        until = table.version + moves
        while table.result is None and table.version < until:
            seat = change.seats[table.waiting_for()[-1]]
            bot = games.bot(table.game.name, level, table.version)
            text = bot.choose(table.view(seat.index), table.legal_moves(seat.index))
            change.play(seat, text, MadeBy.PLAYER if seat.player else MadeBy.BOT)
    return match_id


def seat_of(match_id, who):
    return states.load(match_id).chair_of(who.pk).number


def print_scene(names, moves=50_000, **details):
    people = [Player.objects.get_or_create(username=name)[0] for name in names]
    session = cast.session_of(people[0])
    print(json.dumps([play(match(*people, **details), moves), session]))


def scene(server, *names, **details):
    """On a real server: the match's address, and the first player's session."""
    code = f"from tests.lobby.replays import dealt; dealt.print_scene({names!r}, **{details!r})"
    match_id, session = json.loads(server.run(code))
    return f"{server.url}/matches/{match_id}/", session
