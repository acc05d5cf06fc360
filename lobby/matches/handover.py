"""Handing a seat in a friendly match to another person.

Its player offers it, a newcomer asks for it, and the other players agree.
"""

import secrets

from django.utils.crypto import constant_time_compare

from games.core.i18n import _, lazy
from lobby import limits
from lobby.access import blocks
from lobby.accounts import names
from lobby.accounts.models import Player
from lobby.matches import consent, joining, news, proposals, reseating, signals
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Match, Seat
from lobby.matches.paces import HOUR
from lobby.matches.proposals import Kind, Proposal
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound

OFFERS_AN_HOUR = 20
TOO_MANY_OFFERS = lazy("You have offered a seat {count} times this hour, which is the limit.")


def offer(match_id: str, player: Player | None, to: Player | None = None) -> str:
    """The token for its link. With no `to`, whoever has that may ask. An earlier offer ends."""
    with changing(match_id) as change:
        seat = change.seat_of(player)
        change.require(*RUNNING)
        consent.require_own_match(change)
        if change.match.is_rated:
            raise Conflict(_("A seat can change hands only in a friendly match."))
        if player is None or not seat.has_a_say:
            raise Forbidden(_("That seat can no longer change hands."))
        if why := consent.refusal(seat.declined.get(HAND_OVER.name, 0), seat.withdrawn):
            raise Conflict(why)
        if to and change.find_seat(to):
            raise Conflict(_("{name} already has a seat at this table.", name=to))
        # One who is blocked is not refused, which would tell them. Their offer goes unanswered.
        if to and (not to.is_active or blocks.has_blocked(player, to)):
            raise Invalid(_("{name} cannot take this seat.", name=to))
        limits.spend(TOO_MANY_OFFERS, player.pk, OFFERS_AN_HOUR, HOUR)
        _close_offer(change, seat)
        seat.handover_token, seat.handover_to = secrets.token_urlsafe(12), to
        if to and not blocks.blocked_ids(to) & {it.player_id for it in change.seats}:
            signals.seat_offered.send(Match, change=change, seat=seat, player=to)
    return seat.handover_token


def withdraw_offer(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        _close_offer(change, change.seat_of(player))


def offered_seat(match: Match, seats: list[Seat], token: str) -> Seat:
    for seat in seats:
        is_named = seat.handover_token and constant_time_compare(seat.handover_token, token)
        if is_named and match.status in RUNNING and seat.has_a_say:
            return seat
    raise NotFound(_("This seat is no longer on offer."))


def ask_for_seat(match_id: str, player: Player, token: str, *, by_token: bool = False) -> None:
    with changing(match_id) as change:
        seat = offered_seat(change.match, change.seats, token)
        if seat.handover_to_id not in (None, player.pk):
            raise Forbidden(_("This seat is offered to somebody else."))
        if by_token and change.match.people_only and seat.handover_to_id is None:
            raise Forbidden(joining.PEOPLE_ONLY)
        reseating.check(change, seat, player)
        if is_asking(change.match, player):
            return
        if _asked_for(change.match):
            raise Conflict(_("Somebody else has asked for a seat first. Try again in a moment."))
        if consent.refusal(seat.declined.get(HAND_OVER.name, 0), seat.withdrawn):
            raise Conflict(_("That seat can no longer change hands."))
        consent.ask(change, seat, HAND_OVER, player=player.pk, name=player.stored_name)


def stop_asking(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        if is_asking(change.match, player) and (proposal := _asked_for(change.match)):
            consent.reply(change, change.seats[proposal.seat], proposal.id, agrees=False)


def is_asking(match: Match, player: Player | None) -> bool:
    proposal = _asked_for(match)
    return bool(proposal and player and proposal.terms["player"] == player.pk)


def follow_the_guest(guest: Player, player: Player) -> None:
    """Whoever has seen a hand has still seen it after signing in."""
    player.former_seats.add(*guest.former_seats.all())
    Seat.objects.filter(handover_to=guest).update(handover_to=player)
    # Or the seat would go to a guest that no browser stands for.
    for match in Match.objects.filter(status__in=RUNNING).exclude(proposal="").only("proposal"):
        if is_asking(match, guest):
            stop_asking(match.pk, guest)


def _asked_for(match: Match) -> Proposal | None:
    proposal = proposals.of(match)
    return proposal if proposal and proposal.kind == HAND_OVER.name else None


def _close_offer(change: Change, seat: Seat) -> None:
    if seat.handover_to:
        signals.seat_offer_closed.send(Match, change=change, seat=seat, player=seat.handover_to)
    if (proposal := _asked_for(change.match)) and proposal.seat == seat.number:
        proposals.store(change.match, None)
    seat.handover_token, seat.handover_to = "", None


def _hand_over(change: Change, proposal: Proposal) -> None:
    seat = change.seats[proposal.seat]
    newcomer = Player.objects.filter(pk=proposal.terms["player"]).first()
    if newcomer is None:
        raise Conflict(_("That request is no longer open."))
    reseating.reseat(change, seat, newcomer)
    news.tell(change.match, news.News(news.Event.TOOK_OVER, change.now, seat.index))


HAND_OVER = Kind(
    "hand-over",
    question=lambda proposal, seated: lazy(
        "Let {newcomer} play on for {name}?",
        newcomer=names.shown(proposal.terms["name"]),
        name=seated[proposal.seat],
    ),
    carry_out=_hand_over,
    stands=lambda change, proposal: bool(change.seats[proposal.seat].handover_token),
    # The offer holds after its maker has gone home and a bot has stepped in.
    has_a_say=lambda seat: seat.has_person or (seat.has_a_say and bool(seat.handover_token)),
)
