"""Filing a report."""

from dataclasses import dataclass

from django.db import transaction

from games.core.i18n import _, lazy
from lobby import limits
from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.live import broadcast
from lobby.moderation import alerts, evidence
from lobby.moderation.models import About, Outcome, Report
from lobby.refusals import Conflict, Invalid

REPORTS_AN_HOUR = 10


@dataclass(frozen=True)
class Target:
    about: About
    subject: Player | None = None
    match_id: str | None = None
    line: Line | None = None

    def copy_evidence(self) -> evidence.Evidence:
        if self.line:
            return evidence.of_message(self.line)
        if self.subject:
            return evidence.of_player(self.subject)
        return evidence.of_match(self.match_id or "")


@transaction.atomic
def file(reporter: Player, target: Target, complaint: str, note: str = "") -> Report:
    if target.subject == reporter:
        raise Invalid(_("You cannot report yourself."))
    # Holding the reporter's row queues a double click behind the first.
    Player.objects.locked(reporter.pk)
    the_same = {"reporter": reporter, **vars(target)}
    if Report.objects.filter(outcome=Outcome.OPEN, **the_same).exists():
        raise Conflict(_("You have already reported this, and a moderator will look at it."))
    limits.spend(
        lazy("Slow down: the limit is {count} reports an hour."), reporter.pk, REPORTS_AN_HOUR, 3600
    )
    report: Report = Report.objects.create(
        complaint=complaint, note=note, evidence=evidence.dump(target.copy_evidence()), **the_same
    )
    alerts.TELL_STAFF.schedule(report.pk)
    refresh_desks()
    return report


def refresh_desks() -> None:
    staff = Player.objects.filter(is_staff=True, is_active=True).values_list("pk", flat=True)
    broadcast.publish(*(broadcast.hint(broadcast.player_group(pk), "desk") for pk in staff))
