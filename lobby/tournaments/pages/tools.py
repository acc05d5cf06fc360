"""The rulings that the organiser can make just now, each with what it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.core.i18n import _
from lobby.access.models import MAX_REASON_LENGTH
from lobby.accounts.models import Player
from lobby.tournaments import organising
from lobby.tournaments.models import MAX_NAME_LENGTH, Action, Format, Status
from lobby.tournaments.pages.report import Report


@dataclass(frozen=True)
class Tool:
    action: Action
    label: str
    effect: str
    is_final: bool = True
    round: int = 0
    longest_reason = MAX_REASON_LENGTH
    longest_name = MAX_NAME_LENGTH

    @property
    def id(self) -> str:
        """A sheet that was opened for one round closes with it, and cannot end the next."""
        return f"{self.action}-{self.round}"


def tools_for(report: Report, player: Player | None) -> Iterator[Tool]:
    if not report.tournament.is_over and organising.may_run(player, report.tournament):
        yield from _for_running_it(report)
    if organising.is_moderator(player):
        effect = _("The organiser cannot change it back.")
        yield Tool(Action.RENAME, _("Rename the tournament"), effect, is_final=False)


def _for_running_it(report: Report) -> Iterator[Tool]:
    tournament = report.tournament
    if tournament.is_paused:
        effect = _("The next round begins as soon as this one is over.")
        yield Tool(Action.RESUME, _("Resume the tournament"), effect, is_final=False)
    elif tournament.status == Status.RUNNING:
        effect = _("This round is played out, and the next one waits until you resume.")
        yield Tool(Action.PAUSE, _("Pause after this round"), effect, is_final=False)
    if report.unfinished:
        number = len(report.rounds)
        if tournament.format == Format.KNOCKOUT:
            effect = _("Unfinished matches are called off, and the better seeds go on.")
        else:
            effect = _("Unfinished matches are called off, and count as drawn.")
        yield Tool(Action.END_ROUND, _("End round {number}", number=number), effect, round=number)
    if report.removable:
        effect = _("They get no further match, and cannot join again. Their results stand.")
        yield Tool(Action.REMOVE, _("Remove an entrant"), effect)
    effect = _("Running matches are played out. No other begins, and there is no podium.")
    yield Tool(Action.CANCEL, _("Cancel the tournament"), effect)
