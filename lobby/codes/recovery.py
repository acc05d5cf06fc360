"""Gives a guest whose phone died their seat back on another.

The new device shows a number, and the host types it in. So the host lets in the device that they
are looking at, whoever else is asking. That device is a new guest, and gets nothing of the old
one's but the seat and the evening's results.
"""

import secrets
from contextlib import suppress

from django.core.cache import cache
from django.db.models import Q
from django.dispatch import Signal

from games.core.i18n import _, lazy
from lobby import limits
from lobby.access import blocks, restrictions
from lobby.accounts import names, naming
from lobby.accounts.models import Player
from lobby.codes.models import Recovery
from lobby.live import broadcast
from lobby.matches import reseating, states
from lobby.matches.change import Change
from lobby.matches.models import OVER, RUNNING, Match, Status
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid
from lobby.tables import connected

DIGITS = 6
NUMBER_LASTS_SECONDS = 600
TRIES_A_MINUTE = 10
_TOO_MANY_TRIES = lazy("Slow down: the limit is {count} numbers a minute.")

seat_recovered = Signal()
"""Sent with `former`, `player` and `match`, after the commit."""


def guests_at(match_state: MatchState) -> list[Player]:
    """Those who have a seat to lose, whether they sit in it or it is kept for them."""
    seated = [it.player_id for it in match_state.chairs if it.is_guest and not it.has_left]
    if match_state.is_over or not (ids := [*filter(None, seated), *match_state.kept_for]):
        return []
    return list(Player.objects.filter(pk__in=ids, is_guest=True, is_active=True).order_by("pk"))


def may_allow(match_state: MatchState, player: Player | None, guest: Player) -> bool:
    """It is for the host to allow. For the host's own seat, it is for anyone else who plays."""
    if player is None or player == guest:
        return False
    if guest.pk != match_state.host_id:
        return player.pk == match_state.host_id
    chair = match_state.chair_of(player.pk)
    return chair is not None and not chair.has_left


def ask(match_id: str, player: Player) -> str:
    """The number that this player's device shows."""
    while not (number := number_of(match_id, player)):
        number = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        if cache.add(_asker_key(match_id, number), player.pk, NUMBER_LASTS_SECONDS):
            cache.set(_number_key(match_id, player), number, NUMBER_LASTS_SECONDS)
    return number


def number_of(match_id: str, player: Player) -> str:
    return str(cache.get(_number_key(match_id, player), ""))


def allow(match_id: str, host: Player | None, guest_id: int, typed: str) -> Player:
    """Move the guest's seat to the device that shows this number."""
    number = "".join(filter(str.isdecimal, typed[:40]))
    with changing(match_id) as change:
        change.require(Status.OPEN, *RUNNING)
        match_state = states.state_of(change.match, change.seats)
        former = next((it for it in guests_at(match_state) if it.pk == guest_id), None)
        if host is None or former is None or not may_allow(match_state, host, former):
            raise Forbidden(_("That seat is not yours to give back."))
        limits.spend(_TOO_MANY_TRIES, host.pk, TRIES_A_MINUTE, 60)
        player = Player.objects.filter(pk=cache.get(_asker_key(match_id, number))).first()
        if player is None or not player.is_guest or player.pk in match_state.kept_for:
            raise Invalid(_("No device asks with that number. Check it, and try again."))
        if connected.is_connected(match_id, former.pk):
            raise Conflict(
                _(
                    "{name} is still connected on the old device. If it has just died, "
                    "try again in a minute.",
                    name=former,
                )
            )
        _move(change, former, player, host)
    cache.delete(_asker_key(match_id, number))
    cache.delete(_number_key(match_id, player))
    _carry_results(change.match, former, player)
    _carry_name(former, player)
    seat_recovered.send(Match, former=former, player=player, match=change.match)
    broadcast.close_sockets(former.pk)
    broadcast.publish(broadcast.hint(broadcast.match_group(match_id), "recoveries"))
    return player


def to_tell(match_state: MatchState, viewer: Player | None) -> list[Recovery]:
    """A player is told until they have made a move since, and the old device for good."""
    if viewer is None:
        return []
    concerning = Q(former=viewer)
    if chair := match_state.chair_of(viewer.pk):
        concerning |= Q(version__gte=chair.last_move)
    found = Recovery.objects.filter(concerning, seat__match=match_state.id)
    return list(found.select_related("seat__player", "allowed_by").order_by("pk"))


def _move(change: Change, former: Player, player: Player, host: Player) -> None:
    if seat := change.find_seat(former):
        reseating.reseat(change, seat, player, is_same_person=True)
        Recovery.objects.create(
            seat=seat, former=former, allowed_by=host, version=change.match.version
        )
    elif change.find_seat(player):
        raise Conflict(_("{name} already has a seat at this table.", name=player))
    else:
        change.match.kept_for.remove(former)
        change.match.kept_for.add(player)
        change.is_touched = True
    restrictions.hand_over(former, player)
    blocks.hand_over(former, player)


def _carry_results(match: Match, former: Player, player: Player) -> None:
    """For the running score."""
    if not match.evening:
        return
    evening = Match.objects.filter(Q(evening=match.evening) | Q(pk=match.evening))
    earlier = evening.filter(seats__player=former, status__in=OVER)
    for match_id in sorted(earlier.values_list("pk", flat=True)):
        with changing(match_id) as change:
            if (seat := change.find_seat(former)) and not change.find_seat(player):
                seat.player = player


def _carry_name(former: Player, player: Player) -> None:
    """It is numbered, as for any second guest of a name, if the old guest still plays under it."""
    name, old_name = former.username, player.username
    with suppress(Conflict):  # Either has just chosen another.
        if not former.seats.exists():
            naming.store(former, naming.free_guest_name(former, f"{former.pk:04}"))
        naming.store(player, naming.free_guest_name(player, name.removeprefix(names.GUEST)))
        naming.announce(player, old_name)


def _asker_key(match_id: str, number: str) -> str:
    return f"recovery:{match_id}:number:{number}"


def _number_key(match_id: str, player: Player) -> str:
    return f"recovery:{match_id}:player:{player.pk}"
