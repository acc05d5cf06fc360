"""Quick match: asking for one, waiting, and giving up."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

import games
from games.core.game import Setup
from games.core.i18n import _, lazy
from lobby import limits
from lobby.accounts.models import Player
from lobby.live import broadcast
from lobby.matches import deal, installed
from lobby.matches.announcing import LOBBY_CHANGED
from lobby.matches.deal import Ticket
from lobby.matches.models import Pace
from lobby.matches.opening import open_table
from lobby.matchmaking import pairing
from lobby.matchmaking.models import Seek, SeekLock
from lobby.matchmaking.offers import usual_plan
from lobby.refusals import Invalid, NotFound
from lobby.work.tasks import Task

DROP_SEEK = Task("drop_seek")
GOOD_FOR = {Pace.LIVE: timedelta(seconds=12), Pace.TURN: timedelta(days=3)}
"""From the last time that the player's page was heard from."""
KEPT_FOR = timedelta(hours=1)
"""After that, for a page that comes back."""
BOT_IS_OFFERED_AFTER = timedelta(seconds=20)
SEEKS_A_MINUTE = 20
TOO_MANY_SEEKS = lazy("Slow down: the limit is {count} quick matches a minute.")


def ask(
    player: Player,
    game: str,
    pace: str,
    size: int | None = None,
    *,
    ticket: Ticket | None = None,
    word: str = "",
    setup: Setup | None = None,
) -> Seek:
    """The seek has its match already if enough others were waiting."""
    if pace not in GOOD_FOR:
        raise Invalid(_("A quick match is live or by turn."))
    try:
        rules = games.get(game)
        size = rules.check_players(rules.players[0] if size is None else size)
        setup = rules.check_setup(setup)
    except games.SetupError as error:
        raise Invalid(str(error)) from error
    limits.spend(TOO_MANY_SEEKS, player.pk, SEEKS_A_MINUTE, 60)
    with _locked():
        alike = player.seeks.filter(game=game, pace=pace, size=size)
        if ticket and (twin := alike.filter(ticket=ticket.match_id).exclude(match=None).first()):
            return twin  # A double click, of which the first was paired.
        alike.filter(match=None, good_until__lte=timezone.now()).delete()
        fresh = Seek(player=player, game=game, pace=pace, size=size)
        seek = alike.filter(match=None).first() or fresh
        seek.ticket, seek.word = ticket.match_id if ticket else "", deal.check_word(word)
        seek.setup = setup
        _renew(seek)
        DROP_SEEK.schedule(seek.pk, seek.good_until + KEPT_FOR)
        _announce(player.pk)
    return seek


def keep_alive(seek_id: int, player: Player) -> Seek:
    """The player's page says that they are still there."""
    with _locked():
        seek = _own(seek_id, player)
        if seek.match_id is None:
            installed.require(seek.game)
            _renew(seek)
    return seek


def step_away(seek_id: int, player: Player) -> None:
    with _locked():
        if player.seeks.filter(pk=seek_id, pace=Pace.LIVE).update(good_until=timezone.now()):
            broadcast.publish(LOBBY_CHANGED)


def cancel(seek_id: int, player: Player) -> str | None:
    """The id of the match, if it is too late."""
    with _locked():
        seek = _own(seek_id, player)
        if seek.match_id is None:
            seek.delete()
            _announce(player.pk)
    return seek.match_id


def settle_for_bots(seek_id: int, player: Player, ticket: Ticket | None, word: str) -> Seek:
    """If people turned up in the meantime, the match with them stands."""
    with _locked():
        seek = _own(seek_id, player)
        if seek.match_id is None:
            bots = ["casual"] * (seek.size - 1)
            rules = installed.rules_of(seek.game)
            plan = usual_plan(rules, players=seek.size, bots=bots, is_private=True)
            seek.match_id = open_table(player, plan, ticket=ticket, word=word, setup=seek.setup).id
            seek.save(update_fields=["match"])
            _announce(player.pk)
    return seek


def is_offered_a_bot(seek: Seek) -> bool:
    return timezone.now() - seek.asked_at >= BOT_IS_OFFERED_AFTER


def drop_if_stale(seek_id: str) -> None:
    with _locked():
        for seek in Seek.objects.filter(pk=seek_id):
            if timezone.now() < seek.good_until + KEPT_FOR:
                DROP_SEEK.schedule(seek.pk, seek.good_until + KEPT_FOR)
            else:
                seek.delete()


def forget(player: Player) -> None:
    with _locked():
        player.seeks.all().delete()


@contextmanager
def _locked() -> Iterator[None]:
    with transaction.atomic():
        SeekLock.objects.select_for_update().get_or_create(pk=1)
        yield


def _own(seek_id: int, player: Player) -> Seek:
    if seek := player.seeks.filter(pk=seek_id).first():
        return seek
    raise NotFound(_("That search has ended. You can start another in the lobby."))


def _renew(seek: Seek) -> None:
    seek.good_until = timezone.now() + GOOD_FOR[Pace(seek.pace)]
    seek.save()
    if pairing.pair(seek):
        broadcast.publish(LOBBY_CHANGED)


def _announce(player_id: int) -> None:
    """The queues have changed for everyone, and the list of searches for this player."""
    broadcast.publish(LOBBY_CHANGED, broadcast.hint(broadcast.player_group(player_id), "seeks"))
