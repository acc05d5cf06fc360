"""Tells the staff of a report. The notice names nobody, since it may reach a shared chat."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.core.i18n import lazy
from lobby.moderation import permissions
from lobby.moderation.models import Complaint, Outcome, Report
from lobby.notifications import notices
from lobby.notifications.models import Kind
from lobby.work.tasks import Task

TELL_STAFF = Task("tell_staff")
LOOK_AGAIN_AFTER = timedelta(hours=1)
WAITING = {
    Complaint.ABUSE: lazy("A report waits at the staff desk: abuse or harassment."),
    Complaint.SPAM: lazy("A report waits at the staff desk: spam."),
    Complaint.CHEATING: lazy("A report waits at the staff desk: cheating."),
    Complaint.STALLING: lazy("A report waits at the staff desk: stalling."),
    Complaint.NAME: lazy("A report waits at the staff desk: an offensive name."),
    Complaint.FAULT: lazy("A report waits at the staff desk: the game went wrong."),
    Complaint.OTHER: lazy("A report waits at the staff desk: something else."),
}


@transaction.atomic
def tell_staff(report_id: str) -> None:
    """Only those who can settle it."""
    still_open = Report.objects.filter(pk=report_id, outcome=Outcome.OPEN)
    report = still_open.select_for_update().first()
    if report is None:
        return
    able = [
        staff
        for staff in permissions.moderators()
        if still_open.shown_to(staff).exists()
        and not permissions.over_report(staff, report.subject, report.match_id)
    ]
    text = WAITING[Complaint(report.complaint)]
    for staff in able:
        if staff != report.reporter:
            notices.notify(staff, Kind.REPORT, text, _page_of(report))
    if not able and report.match and not report.match.is_over:
        # The end of the match may show it to an operator who is playing.
        TELL_STAFF.schedule(report.pk, timezone.now() + LOOK_AGAIN_AFTER)


def withdraw(report: Report) -> None:
    notices.withdraw(permissions.moderators(), Kind.REPORT, _page_of(report))


def _page_of(report: Report) -> str:
    return reverse("admin:moderation_report_change", args=[report.pk])
