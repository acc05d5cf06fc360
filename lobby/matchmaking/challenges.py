"""Challenging a player by name. To accept is to sit down at the challenge's table."""

from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.urls import reverse
from msgspec import structs

from games.core.game import Setup
from games.core.i18n import Message, _, lazy
from lobby import limits
from lobby.access.blocks import blocked_ids, has_blocked
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.live import broadcast
from lobby.matches import rulings, seating
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Status
from lobby.matches.opening import Plan, open_table
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.matchmaking.models import Challenge
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound
from lobby.tables.terms import Terms
from lobby.work.tasks import Task

END_CHALLENGES = Task("end_challenges")
CHALLENGES_AN_HOUR = 20
TOO_MANY_CHALLENGES = lazy("Slow down: the limit is {count} challenges an hour.")
IS_GONE = lazy("That challenge is no longer open.")


def pending() -> QuerySet[Challenge]:
    """A challenger who leaves the table has withdrawn."""
    return Challenge.objects.filter(
        match__status=Status.OPEN, match__seats__player=F("challenger")
    ).select_related("match", "challenger", "challenged")


def pending_for(player: Player) -> QuerySet[Challenge]:
    to_them = pending().filter(challenged=player).exclude(challenger__in=blocked_ids(player))
    return to_them.filter(match__game__in=presenters()).order_by("match__opened_at")


def issue(
    challenger: Player,
    challenged: Player,
    plan: Plan,
    *,
    ticket: Ticket | None = None,
    word: str = "",
    setup: Setup | None = None,
    by_token: bool = False,
) -> Challenge:
    """One who blocks the challenger never sees it. It lapses, as a refusal would give that away."""
    if challenged == challenger:
        raise Invalid(_("You cannot challenge yourself. A bot is always ready, though."))
    limits.spend(TOO_MANY_CHALLENGES, challenger.pk, CHALLENGES_AN_HOUR, 3600)
    if has_blocked(challenger, challenged):
        raise Forbidden(_("You have blocked {name}. Unblock them to play.", name=challenged))
    if not challenged.is_active:
        raise Forbidden(_("{name} cannot be challenged.", name=challenged))
    with transaction.atomic():
        # This queues a double click behind the first.
        Player.objects.locked(challenger.pk)
        alike = pending().filter(challenger=challenger, challenged=challenged)
        if earlier := alike.filter(match__game=plan.game).first():
            if ticket and ticket.match_id == earlier.pk:
                return earlier
            raise Conflict(
                _("{name} has yet to answer your challenge to this game.", name=challenged)
            )
        if ticket and Match.objects.filter(pk=ticket.match_id).exists():
            ticket = None
        private = replace(plan, kept_for=[challenged])
        table = open_table(
            challenger, private, ticket=ticket, word=word, setup=setup, by_token=by_token
        )
        challenge = Challenge.objects.create(
            match_id=table.id, challenger=challenger, challenged=challenged
        )
        if not has_blocked(challenged, challenger):
            text = _invitation(challenge, table)
            notify(challenged, Kind.INVITATION, text, challenge.get_absolute_url(), challenge.match)
        _refresh_pages(challenge)
    return challenge


def _invitation(challenge: Challenge, table: MatchState) -> Message:
    terms = Terms.of(table, is_rated=table.is_rated).with_holidays(table.chairs)
    if terms.rules:  # They are text by now, in the challenger's language.
        terms = structs.replace(terms, rules=(blanks.house_rules(challenge.match),))
    return lazy(
        "{name} challenges you to {game} ({terms}).",
        name=str(challenge.challenger),
        game=blanks.game_title(table.game),
        terms=blanks.joined(*(term.text for term in terms), by=" · "),
    )


def decline(match_id: str, player: Player) -> None:
    with changing(match_id) as change:
        challenge = pending().filter(pk=match_id, challenged=player).first()
        if challenge is None:
            raise NotFound(IS_GONE)
        rulings.abort(change)
        challenge.is_declined = True
        challenge.save(update_fields=["is_declined"])
        notify(challenge.challenger, Kind.INVITATION, news_of_declining(challenge), reverse("home"))
        _refresh_pages(challenge)


def news_of_declining(challenge: Challenge) -> Message:
    name, game = str(challenge.challenged), blanks.game_title(challenge.match.game)
    if challenge.challenged.is_active:
        return lazy("{name} declined your challenge to {game}.", name=name, game=game)
    return lazy(
        "Your challenge to {game} is off, as {name} cannot play any more.", name=name, game=game
    )


def end_those_that_cannot_be_met(player_id: str) -> None:
    """Of this player's challenges, those across a block and those to an account that is shut.

    To the other player it looks like any declining or withdrawing.
    """
    for challenge in pending().filter(Q(challenger=player_id) | Q(challenged=player_id)):
        challenger, challenged = challenge.challenger, challenge.challenged
        with suppress(NotFound, Conflict):
            if has_blocked(challenger, challenged):
                seating.leave(challenge.pk, challenger)
                _refresh_pages(challenge)
            elif not challenged.is_active or has_blocked(challenged, challenger):
                decline(challenge.pk, challenged)


def accept(match_id: str, player: Player) -> None:
    """Of a player who has sat down at this table, challenged or not."""
    if challenge := Challenge.objects.filter(pk=match_id, challenged=player).first():
        _refresh_pages(challenge)
        challenge.delete()


def involving(player: Player) -> QuerySet[Challenge]:
    return Challenge.objects.filter(Q(challenger=player) | Q(challenged=player))


def forget(player: Player) -> None:
    for match_id in pending().filter(challenged=player).order_by("pk").values_list("pk", flat=True):
        with suppress(NotFound):
            decline(match_id, player)
    involving(player).delete()


def _refresh_pages(challenge: Challenge) -> None:
    groups = map(broadcast.player_group, (challenge.challenger_id, challenge.challenged_id))
    broadcast.publish(*(broadcast.hint(group, "challenges") for group in groups))
