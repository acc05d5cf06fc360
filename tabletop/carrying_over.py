"""What a restore must not undo: a result, a card that was shown, or a way in that was closed.

The default database is the backup. `later` names the database that it replaces.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from allauth.account.models import EmailAddress
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import DatabaseError, models, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.i18n import Message, lazy
from lobby.access import admission
from lobby.access.models import (
    Block,
    Invitation,
    Penalty,
    Sanction,
    Signup,
    SiteSettings,
)
from lobby.accounts import naming
from lobby.accounts.models import NAME_FIELDS, Player
from lobby.api.models import Token
from lobby.chat.models import Line
from lobby.evenings import rooms
from lobby.evenings.models import Room
from lobby.matches import handover, rulings
from lobby.matches.models import OVER, RUNNING, Ending, Match, Move, Seat, Status
from lobby.matches.writing import changing
from lobby.matchmaking.models import Seek
from lobby.members.models import Unlisted
from lobby.moderation import bans, facts, sanctions
from lobby.moderation.models import AuditEntry
from lobby.notifications import blanks
from lobby.notifications.models import Destination, Kind
from lobby.notifications.notices import notify
from lobby.profiles import deletion
from lobby.tournaments import organising
from lobby.tournaments import tasks as tournament_tasks
from lobby.tournaments import writing as tournament_writing
from lobby.tournaments.models import Action, Cancellation, Presence, Ruling, Table, Tournament
from lobby.work.models import Restore
from tabletop.lineage import NEVER, Later

Row = TypeVar("Row", bound=models.Model)

SIGNUPS_BY_STRICTNESS: list[str] = [Signup.OPEN, Signup.INVITATION, Signup.CLOSED]


@transaction.atomic
def carry_over(replaced: Later | None, *, is_complete: bool) -> list[str]:
    """Unless `replaced` is complete, it is read as far as it can be. Returns what was done."""
    later = replaced.alias if replaced else None
    restore = Restore.objects.create(at=timezone.now())  # Tickets from before it lapse.
    attempt = partial(_attempt, later=later, is_complete=is_complete)
    counts = {"ended matches": attempt(_end_matches), "voided matches": attempt(_void_matches)}
    # Before a ban or a deletion can end one of these matches.
    friendly = _guard_seen_cards(later if is_complete else None)
    counts["deleted accounts"] = attempt(_delete_accounts)
    if replaced and replaced.has_newest_passwords:
        counts["changed passwords"] = attempt(partial(_change_passwords, restore))
    is_newer = bool(replaced and replaced.continues_the_backup)
    counts |= {
        "changed names": attempt(partial(_change_names, is_newer=is_newer)),
        "revoked tokens": attempt(_revoke_tokens),
        "ended sign-ins": attempt(_end_sessions),
        "removed addresses": attempt(_remove_addresses),
        "withdrawn rights": attempt(_withdraw_rights),
        "spent invitations": attempt(_spend_invitations),
        "closed ways to join": attempt(_restrict_admission),
        "closed rooms": attempt(_close_rooms),
        "withdrawn offers of a seat": attempt(_withdraw_seat_offers),
        "members who left the list": attempt(_unlist_members),
        "blocks": attempt(_add_blocks),
        "hidden chat lines": attempt(_hide_lines),
        "sanctions": attempt(_impose_sanctions),
        "lifted sanctions": attempt(_lift_sanctions),
        "tournament tables ended early": attempt(_cut_tables_short),
        "tournament rulings": attempt(_repeat_rulings),
    }
    done = ", ".join(f"{what} ({count})" for what, count in counts.items() if count)
    news = [f"Carried over from what it replaced: {done}."] if done else []
    if friendly:
        news.append(f"Matches that go on as friendly, and whose players are told why: {friendly}.")
    return news


def _attempt(step: Callable[[str], int], later: str | None, is_complete: bool) -> int:
    tolerated = () if is_complete else (DatabaseError, ValueError)
    with suppress(*tolerated), transaction.atomic():
        return step(later) if later else 0
    return 0


def _end_matches(later: str) -> int:
    """In the order in which they ended, as they were rated."""
    running = Match.objects.filter(status__in=RUNNING).values("pk", "started_at")
    ended = [
        match
        for same in running
        for match in Match.objects.using(later).filter(**same, status__in=OVER)
    ]
    for match in sorted(ended, key=lambda it: it.ended_at or it.opened_at):
        with changing(match.pk) as change:
            _copy_fields(match, change.match, but=("revision", "host_id"))
            seats = Seat.objects.using(later).filter(match=match)
            for ours, theirs in zip(change.seats, seats, strict=True):
                # The backup may not have whoever took the seat over, or was offered it.
                kept = ("id", "player_id", "taken_over_at", "handover_to_id")
                _copy_fields(theirs, ours, but=kept)
            Move.objects.filter(match=match.pk).delete()
            Move.objects.bulk_create(
                _copy_fields(move, Move(), but=("id",))
                for move in Move.objects.using(later).filter(match=match)
            )
    return len(ended)


def _void_matches(later: str) -> int:
    voided = Match.objects.using(later).filter(ending=Ending.VOIDED).values_list("pk", flat=True)
    ours = (match for match_id in voided for match in Match.objects.filter(pk=match_id))
    due = [match.pk for match in ours if rulings.can_void(match)]
    for match_id in due:
        with changing(match_id) as change:
            rulings.void(change)
    return len(due)


def _guard_seen_cards(later: str | None) -> int:
    """Unless a match is known to have stood still, its deal may be known. Counts those running."""
    Seek.objects.filter(match=None).update(ticket="", word="")
    friendly = 0
    for match_id in list(Match.objects.exclude(status__in=OVER).values_list("pk", flat=True)):
        with changing(match_id) as change:
            match = change.match
            if later and _has_stood_still(match, later):
                continue
            if match.status == Status.OPEN:
                # The words were chosen for the old commitment, and would prove nothing now.
                match.secret = secrets.token_hex(32)
                for seat in change.seats:
                    seat.word = ""
                continue
            match.is_rated = False
            friendly += 1
            for player in (seat.player for seat in change.seats if not seat.has_left):
                if player:
                    notify(player, Kind.STAFF, _news_of_resuming(match), match=match)
    return friendly


def _news_of_resuming(match: Match) -> Message:
    return lazy(
        "The site was restored from a backup, and your match of {game} goes on from there. "
        "It is friendly, since some of its cards may have been seen.",
        game=blanks.game_title(match.game),
    )


def _has_stood_still(match: Match, later: str) -> bool:
    same = {name: getattr(match, name) for name in ("secret", "started_at", "version", "is_rated")}
    return Match.objects.using(later).filter(pk=match.pk, **same).exists()


def _delete_accounts(later: str) -> int:
    deleted = [ours for ours, theirs in _accounts(later) if theirs.is_deleted]
    for player in deleted:
        deletion.delete_account(player)
    return len(deleted)


def _change_passwords(restore: Restore, later: str) -> int:
    changed = 0
    for ours, theirs in _accounts(later):
        if ours.password != theirs.password and not ours.is_guest:
            changed += Player.objects.filter(pk=ours.pk).update(password=theirs.password)
    Restore.objects.filter(pk=restore.pk).update(kept_passwords=True)
    return changed


def _change_names(later: str, *, is_newer: bool) -> int:
    """People sign in with the new name, and the staff may have had good reason to end the old."""
    old_names, renamed = {}, []
    for ours, theirs in _accounts(later):
        is_later = is_newer or (theirs.renamed_at or NEVER) > (ours.renamed_at or NEVER)
        is_alike = ours.is_guest == theirs.is_guest and not theirs.is_deleted
        if is_later and is_alike and ours.username != theirs.username:
            old_names[ours.pk] = ours.username
            renamed.append(theirs)
    # A name that stays with its owner can keep another's from being free, and so on.
    while taken := [it for it in renamed if _is_kept_by_another(it, renamed)]:
        renamed = [it for it in renamed if it not in taken]
    for theirs in renamed:  # One of them may have taken the name that another gave up.
        Player.objects.filter(pk=theirs.pk).update(username=f"#{theirs.pk}", folded_name=None)
    Player.objects.bulk_update(renamed, [*NAME_FIELDS, "renamed_at"])
    for theirs in renamed:
        naming.announce(Player.objects.get(pk=theirs.pk), old_names[theirs.pk])
    return len(renamed)


def _is_kept_by_another(player: Player, renamed: list[Player]) -> bool:
    return Player.objects.named(player.username).exclude(pk__in=[it.pk for it in renamed]).exists()


def _revoke_tokens(later: str) -> int:
    return _delete_missing(Token.objects.all(), later, fields=("player", "digest"))


def _end_sessions(later: str) -> int:
    for ours, theirs in _accounts(later):
        if theirs.session_version > ours.session_version:
            Player.objects.filter(pk=ours.pk).update(session_version=theirs.session_version)
    ended = _missing(Session.objects.all(), later, fields=("session_key",))
    # A guest who is newer than `later` would lose their matches with their session.
    newer = {str(pk) for pk in Player.objects.values_list("pk", flat=True)}
    newer -= {str(pk) for pk in _shared_players(later)}
    return sum(it.delete()[0] for it in ended if it.get_decoded().get(SESSION_KEY) not in newer)


def _remove_addresses(later: str) -> int:
    """A password link or a notice would go to whoever has them now."""
    for ours, theirs in _accounts(later):
        if ours.email != theirs.email:
            Player.objects.filter(pk=ours.pk).update(email="")
    mail = _delete_missing(EmailAddress.objects.all(), later, fields=("user", "email"))
    fields = ("player", "channel", "address")
    return mail + _delete_missing(Destination.objects.all(), later, fields=fields)


def _withdraw_rights(later: str) -> int:
    withdrawn = 0
    for ours, theirs in _accounts(later):
        rights = ("is_staff", "is_superuser")
        if lost := {it: False for it in rights if getattr(ours, it) and not getattr(theirs, it)}:
            withdrawn += Player.objects.filter(pk=ours.pk).update(**lost)
    groups, permissions = Player.groups.through, Player.user_permissions.through
    withdrawn += _delete_missing(groups.objects.all(), later, fields=("player", "group__name"))
    fields = ("player", "permission__codename")
    return withdrawn + _delete_missing(permissions.objects.all(), later, fields=fields)


def _spend_invitations(later: str) -> int:
    spent = 0
    for theirs in Invitation.objects.using(later):
        ours = Invitation.objects.filter(code=theirs.code)
        left, end = theirs.uses_left, theirs.expires_at
        is_used = ours.filter(uses_left__gt=left).update(uses_left=left)
        spent += is_used | ours.filter(expires_at__gt=end).update(expires_at=end)
    return spent


def _restrict_admission(later: str) -> int:
    """Each setting becomes the stricter of the two."""
    ours = admission.site_settings()
    theirs = SiteSettings.objects.using(later).first() or ours
    stricter = {
        "signup": max(ours.signup, theirs.signup, key=SIGNUPS_BY_STRICTNESS.index),
        "allows_guests": ours.allows_guests and theirs.allows_guests,
        "is_members_only": ours.is_members_only or theirs.is_members_only,
        "codes_admit_guests": ours.codes_admit_guests and theirs.codes_admit_guests,
        "has_club_chat": ours.has_club_chat and theirs.has_club_chat,
    }
    if changed := {name: it for name, it in stricter.items() if it != getattr(ours, name)}:
        SiteSettings.objects.update_or_create(pk=ours.pk, defaults=changed)
    return len(changed)


def _close_rooms(later: str) -> int:
    still_open = list(Room.objects.filter(is_open=True).values_list("pk", flat=True))
    closed = list(Room.objects.using(later).filter(pk__in=still_open, is_open=False))
    for room in closed:
        rooms.close_room(room.pk)
    return len(closed)


def _withdraw_seat_offers(later: str) -> int:
    """Whoever has the link of one that was withdrawn or used could ask for the seat again."""
    offered = Seat.objects.filter(match__status__in=RUNNING).exclude(handover_token="")
    theirs = Seat.objects.using(later)
    ended = [
        seat
        for seat in offered
        if theirs.filter(match=seat.match_id, number=seat.number)
        .exclude(handover_token=seat.handover_token)
        .exists()
    ]
    for seat in ended:
        handover.withdraw_offer(seat.match_id, seat.player)
    return len(ended)


def _unlist_members(later: str) -> int:
    players = _shared_players(later)
    return sum(
        Unlisted.objects.get_or_create(player_id=it)[1]
        for it in Unlisted.objects.using(later).values_list("player", flat=True)
        if it in players
    )


def _add_blocks(later: str) -> int:
    players = _shared_players(later)
    return sum(
        Block.objects.get_or_create(blocker_id=blocker, blocked_id=blocked)[1]
        for blocker, blocked in Block.objects.using(later).values_list("blocker", "blocked")
        if blocker in players and blocked in players
    )


def _hide_lines(later: str) -> int:
    hidden = Line.objects.using(later).filter(is_hidden=True).values("match", "said_at")
    return sum(Line.objects.filter(**it, is_hidden=False).update(is_hidden=True) for it in hidden)


def _impose_sanctions(later: str) -> int:
    players = _shared_players(later)
    imposed = 0
    for theirs in Sanction.objects.using(later).in_force():
        player = players.get(theirs.player_id)
        if not player or Sanction.objects.filter(player=player, given_at=theirs.given_at).exists():
            continue
        sanction = _copy_fields(theirs, Sanction(), but=("id", "seats_taken"))
        sanction.save()
        if sanction.penalty == Penalty.BAN:
            bans.deactivate(player)
            bans.settle_seats(player)
        if sanction.ends_at:
            sanctions.END_SANCTION.schedule(sanction.pk, sanction.ends_at)
        AuditEntry.objects.add(
            action=sanctions.IMPOSED[Penalty(sanction.penalty)],
            player=player,
            detail=facts.Term(sanction.ends_at, is_carried_over=True),
            reason=sanction.reason,
        )
        imposed += 1
    return imposed


def _lift_sanctions(later: str) -> int:
    lifted = 0
    for ours in Sanction.objects.in_force():
        same = Sanction.objects.using(later).filter(player=ours.player_id, given_at=ours.given_at)
        if same.exclude(lifted_at=None).exists():
            lifted += Sanction.objects.filter(pk=ours.pk).update(ends_at=timezone.now())
            sanctions.end_if_due(str(ours.pk))
    return lifted


def _cut_tables_short(later: str) -> int:
    """Or their matches, which were called off, would count for nothing."""
    cut = Table.objects.using(later).filter(is_cut_short=True, is_over=True)
    ours = Table.objects.filter(is_cut_short=False)
    due = [it for match in cut.values_list("match", flat=True) for it in ours.filter(match=match)]
    for table in due:
        with tournament_writing.changing(table.round.tournament_id) as tournament:
            ours.filter(pk=table.pk).update(is_cut_short=True)
            tournament_tasks.TEND_TABLE.schedule(tournament.pk)
    return len(due)


def _repeat_rulings(later: str) -> int:
    """Those that are for good: a removal, a cancellation and a new name."""
    players, repeated = _shared_players(later), 0
    for_good = (Action.REMOVE, Action.CANCEL, Action.RENAME)
    for theirs in Ruling.objects.using(later).filter(action__in=for_good):
        ours = Tournament.objects.filter(pk=theirs.tournament_id).exclude(rulings__at=theirs.at)
        if not ours.exists() or (theirs.player_id and theirs.player_id not in players):
            continue
        with tournament_writing.changing(theirs.tournament_id) as tournament:
            if theirs.action == Action.RENAME:
                tournament.name = theirs.tournament.name
            elif theirs.action == Action.REMOVE:
                assert theirs.player_id
                removed = {"presence": Presence.REMOVED}
                tournament.entrants.update_or_create(player_id=theirs.player_id, defaults=removed)
            elif not tournament.is_over:
                organising.call_off(tournament, Cancellation.RULING)
            if theirs.actor_id in players:
                _copy_fields(theirs, Ruling(), but=("id",)).save()
        repeated += 1
    return repeated


def _accounts(later: str) -> Iterator[tuple[Player, Player]]:
    """Each that the backup has, as it was and as it became. A restore can give an id out again."""
    others = {(it.pk, it.date_joined): it for it in Player.objects.using(later)}
    for ours in Player.objects.all():
        if not ours.is_deleted and (theirs := others.get((ours.pk, ours.date_joined))):
            yield ours, theirs


def _shared_players(later: str) -> dict[int, Player]:
    return {ours.pk: ours for ours, _ in _accounts(later)}


def _missing(rows: QuerySet[Row], later: str, *, fields: tuple[str, ...]) -> list[Row]:
    left = set(rows.using(later).values_list(*fields))
    gone = [pk for pk, *key in rows.values_list("pk", *fields) if tuple(key) not in left]
    return list(rows.in_bulk(gone).values())


def _delete_missing(rows: QuerySet[Any], later: str, *, fields: tuple[str, ...]) -> int:
    """The first field is the row's owner. `later` says nothing of an account that it never had."""
    players, owner = _shared_players(later), f"{fields[0]}_id"
    gone = [it for it in _missing(rows, later, fields=fields) if getattr(it, owner) in players]
    for row in gone:
        rows.filter(pk=row.pk).delete()
    return len(gone)


def _copy_fields(source: Row, target: Row, *, but: tuple[str, ...]) -> Row:
    for field in source._meta.concrete_fields:
        if field.attname not in but:
            setattr(target, field.attname, getattr(source, field.attname))
    return target
