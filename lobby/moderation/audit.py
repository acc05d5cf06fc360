"""The trail that staff leave."""

from dataclasses import dataclass

from lobby.accounts.models import Player
from lobby.moderation import permissions
from lobby.moderation.models import AuditEntry, Report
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
            raise Invalid("Give a reason.")

    def record(
        self, action: str, *, player: Player | None = None, match_id: str = "", detail: str = ""
    ) -> None:
        """Call it in the transaction of the action itself."""
        AuditEntry.objects.create(
            actor=self.actor,
            action=action,
            player=player,
            match_id=match_id,
            report=self.report,
            detail=detail,
            reason=self.reason,
            is_own_match=self._is_own(match_id),
        )

    def explained(self, news: str, match_id: str = "") -> str:
        """A sentence for those affected, who are told why but not by whom."""
        return f"{self.disclosed(news, match_id)} Reason: {self.reason}"

    def disclosed(self, news: str, match_id: str | None = None) -> str:
        """An operator who decides in a match of their own does so by name."""
        if not self._is_own(match_id):
            return news
        return (
            f"{news} {self.actor}, who runs the site and has a seat in the match, "
            "decided this because no other moderator could."
        )

    def _is_own(self, match_id: str | None) -> bool:
        of_report = self.report.match_id if self.report else None
        return permissions.has_seat(self.actor, match_id or of_report)
