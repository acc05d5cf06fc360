"""The trail that staff leave."""

from dataclasses import dataclass

from games.core.i18n import Message, _, lazy
from lobby.accounts.models import Player
from lobby.moderation import permissions
from lobby.moderation.facts import Facts
from lobby.moderation.models import AuditEntry, Report
from lobby.notifications import blanks
from lobby.refusals import Invalid


@dataclass(frozen=True)
class Decision:
    """Who is acting, and why. Every action of the desk takes one."""

    actor: Player
    reason: str
    report: Report | None = None
    """The report that the action answers."""

    def __post_init__(self) -> None:
        if not self.reason.strip():
            raise Invalid(_("Give a reason."))

    def record(
        self,
        action: str,
        *,
        player: Player | None = None,
        match_id: str = "",
        detail: Facts | str = "",
    ) -> None:
        """Call it in the transaction of the action itself. Mark `action` with `gettext_noop`."""
        AuditEntry.objects.add(
            actor=self.actor,
            action=action,
            player=player,
            match_id=match_id,
            report=self.report,
            detail=detail,
            reason=self.reason,
            is_own_match=self._is_own(match_id),
        )

    def explained(self, news: Message, match_id: str = "") -> Message:
        """A sentence for those affected, who are told why but not by whom."""
        return lazy(
            "{news} Reason: {reason}",
            news=self.disclosed(news, match_id),
            reason=blanks.typed(self.reason),
        )

    def disclosed(self, news: Message, match_id: str | None = None) -> Message:
        """An operator who decides in a match of their own does so by name."""
        if not self._is_own(match_id):
            return news
        return lazy(
            "{news} {name}, who runs the site and has a seat in the match, "
            "decided this because no other moderator could.",
            news=news,
            name=str(self.actor),
        )

    def _is_own(self, match_id: str | None) -> bool:
        of_report = self.report.match_id if self.report else None
        return permissions.has_seat(self.actor, match_id or of_report)
