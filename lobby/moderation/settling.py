"""Closing a report, along with all that is done about it, in one transaction."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.core.i18n import Message, _, lazy
from lobby.access.models import Penalty
from lobby.accounts.models import Player
from lobby.moderation import alerts, permissions, refereeing, reports, sanctions
from lobby.moderation.audit import Decision
from lobby.moderation.models import Outcome, Report
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import Conflict, Invalid

CLOSED = {
    Outcome.UPHELD: gettext_noop("Upheld a report"),
    Outcome.DISMISSED: gettext_noop("Dismissed a report"),
}
CLOSED_BY_ITS_SUBJECT = {
    Outcome.UPHELD: gettext_noop("Upheld a report about themselves"),
    Outcome.DISMISSED: gettext_noop("Dismissed a report about themselves"),
}


@dataclass(frozen=True)
class Remedy:
    hides_line: bool = False
    offender: Player | None = None
    penalty: Penalty | None = None
    span: timedelta | None = None


def objection(actor: Player, report: Report) -> str:
    return permissions.over_report(actor, report.subject, report.match_id)


def uphold(decision: Decision, report: Report, remedy: Remedy, reply: str = "") -> None:
    _record_upholding(decision, report, remedy, reply)
    if remedy.offender and remedy.penalty:
        sanctions.follow_up(remedy.offender, remedy.penalty)


@transaction.atomic
def _record_upholding(decision: Decision, report: Report, remedy: Remedy, reply: str) -> None:
    decision = replace(decision, report=report)
    _close(decision, report, Outcome.UPHELD, reply)
    if remedy.penalty:
        if remedy.offender is None:
            raise Invalid(_("Choose who gets the sanction."))
        sanctions.record(decision, remedy.offender, remedy.penalty, remedy.span)
    if remedy.hides_line and report.line and not report.line.is_hidden:
        refereeing.set_hidden(decision, report.line.match_id, report.line.pk)


@transaction.atomic
def dismiss(decision: Decision, report: Report, reply: str = "") -> None:
    _close(decision, report, Outcome.DISMISSED, reply)


def _close(decision: Decision, report: Report, outcome: Outcome, reply: str) -> None:
    """Other reports of the same message are closed with it."""
    permissions.insist(objection(decision.actor, report))
    same = Q(line=report.line_id) if report.line_id else Q(pk=report.pk)
    still_open = Report.objects.filter(same, outcome=Outcome.OPEN)
    closing = list(still_open.select_for_update().order_by("pk"))
    if report not in closing:
        raise Conflict(_("This report has already been closed."))
    is_own = report.subject == decision.actor
    action = (CLOSED_BY_ITS_SUBJECT if is_own else CLOSED)[outcome]
    for each in closing:
        each.outcome, each.closed_at = outcome, timezone.now()
        each.reply = reply if each == report else ""
        each.save(update_fields=["outcome", "closed_at", "reply"])
        replace(decision, report=each).record(
            action, player=each.subject, match_id=each.match_id or ""
        )
        if is_own:
            news = lazy(
                "{news} {name}, who runs the site, decided this because no other moderator could.",
                news=_news(each),
                name=str(decision.actor),
            )
        else:
            news = decision.disclosed(_news(each), each.match_id)
        notify(each.reporter, Kind.STAFF, news, reverse("safety"))
        alerts.withdraw(each)
    reports.refresh_desks()


def _news(report: Report) -> Message:
    if report.outcome == Outcome.UPHELD:
        news = lazy(
            "A moderator looked at your report about {topic}, and upheld it. Thank you.",
            topic=report.topic,
        )
    else:
        news = lazy(
            "A moderator looked at your report about {topic}, and took no action.",
            topic=report.topic,
        )
    return (
        lazy("{news} “{reply}”", news=news, reply=blanks.typed(report.reply))
        if report.reply
        else news
    )
