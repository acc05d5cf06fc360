"""The trail that staff leave."""

from dataclasses import dataclass

from lobby.accounts.models import Player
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
        )

    def explained(self, news: str) -> str:
        """A sentence for those affected, who are told why but not by whom."""
        return f"{news} Reason: {self.reason}"
