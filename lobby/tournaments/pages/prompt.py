"""What is happening and what the viewer should do, in a sentence and a button."""

from django.utils.functional import cached_property

from games.core.i18n import _, ngettext
from games.core.words import listed, ordinal
from lobby import dates
from lobby.accounts.models import Player
from lobby.matches.models import Pace, Seat
from lobby.tournaments import organising, states
from lobby.tournaments.models import Format, Presence, Status, Tournament
from lobby.tournaments.pages import tabs
from lobby.tournaments.pages.report import Report, points_text

ROWS_AT_A_GLANCE = 8


def stage(report: Report) -> str:
    """ "Round 2 of 5", or else the status."""
    tournament, number = report.tournament, len(report.rounds)
    if tournament.status != Status.RUNNING or not number:
        return tournament.get_status_display()
    if report.round_count:
        return _("Round {number} of {count}", number=number, count=report.round_count)
    return _("Round {number}", number=number)


def wanted_seat(tournament: Tournament, player: Player | None) -> Seat | None:
    seats = states.unfinished_seats(tournament.pk).filter(player=player, knocked_out_at=None)
    return seats.only("match_id", "is_called").first() if player else None


class Prompt:
    def __init__(self, report: Report, player: Player | None) -> None:
        self.report, self.player, self.tournament = report, player, report.tournament
        self.own = report.rows_by_player.get(player.pk) if player else None
        self.presence = self.own.entrant.presence if self.own else None
        self.is_open = self.tournament.status == Status.OPEN
        self.is_out = self.own is not None and self.own.entrant.pk in report.knocked_out
        self.may_run = not self.tournament.is_over and organising.may_run(player, self.tournament)

    @cached_property
    def seat(self) -> Seat | None:
        return wanted_seat(self.tournament, self.player) if self.own and not self.is_open else None

    @property
    def stage(self) -> str:
        return stage(self.report)

    @property
    def is_full(self) -> bool:
        return len(self.report.rows) >= self.tournament.most_entrants

    @property
    def may_join(self) -> bool:
        return self.own is None and self.takes_entrants

    @property
    def takes_entrants(self) -> bool:
        tournament = self.tournament
        has_rounds_left = len(self.report.rounds) < (tournament.round_count or 0)
        takes_latecomers = tournament.format == Format.SWISS and has_rounds_left
        return not (tournament.is_over or self.is_full) and (self.is_open or takes_latecomers)

    @property
    def may_return(self) -> bool:
        is_away = self.presence in (Presence.ABSENT, Presence.WITHDRAWN)
        return is_away and not (self.tournament.is_over or self.is_out)

    @property
    def may_withdraw(self) -> bool:
        return self.presence == Presence.PRESENT and not (self.tournament.is_over or self.is_out)

    @property
    def may_start(self) -> bool:
        return self.may_run and self.is_open and self.missing <= 0

    @property
    def missing(self) -> int:
        return self.tournament.smallest_table - len(self.report.rows)

    @property
    def own_place(self) -> tuple[str, str] | None:
        """In words, and the link to it, where the standings are too long to take in."""
        is_long = self.report.rounds and len(self.report.rows) > ROWS_AT_A_GLANCE
        if self.own is None or not is_long or self.tournament.format == Format.KNOCKOUT:
            return None
        standing = self.own.standing
        text = _(
            "Your place: {place} · Points: {points}",
            place=ordinal(standing.place),
            points=points_text(standing.points),
        )
        return text, tabs.link_to(self.own)

    @property
    def sentence(self) -> str:
        if self.seat:
            table = self.own and self.own.playing
            if table is None:
                return _("Your match is waiting for you.")
            return _("You are playing at table {number}.", number=table.number)
        if self.tournament.status == Status.CANCELLED:
            return self.tournament.get_cancellation_display()
        if self.tournament.status == Status.FINISHED:
            return self._result()
        if self.is_open:
            return " ".join(filter(None, [self._entry(), self._start()]))
        return " ".join(filter(None, [self._own_state(), "" if self.may_return else self._wait()]))

    def _entry(self) -> str:
        if self.own:
            return _("You are in.")
        return _("It is full.") if self.is_full else ""

    def _start(self) -> str:
        tournament = self.tournament
        if tournament.lapses_at:
            return _(
                "Too few had joined in time. {name} can start it by hand until {when}.",
                name=tournament.organiser,
                when=dates.day_and_time(tournament.lapses_at, "MMMEd"),
            )
        if tournament.starts_at:
            return _("It starts on {when}.", when=dates.day_and_time(tournament.starts_at, "MMMEd"))
        if self.missing > 0:
            return ngettext(
                "It needs {count} more player.", "It needs {count} more players.", self.missing
            )
        if self.player and self.player.pk == tournament.organiser_id:
            return _("Start it when everybody has joined.")
        return _("{name} will start it when everybody has joined.", name=tournament.organiser)

    def _own_state(self) -> str:
        if self.own is None:
            return _("You can still join, from the next round on.") if self.may_join else ""
        if self.presence == Presence.REMOVED:
            return _("You were removed from this tournament.")
        if self.is_out:
            return _("You are out.")
        if self.presence == Presence.ABSENT:
            return _("You missed a match, and get no other until you say that you are back.")
        if self.presence == Presence.WITHDRAWN:
            return _("You have withdrawn.")
        if any(self.own.entrant in last.byes for last in self.report.rounds[-1:]):
            return _("You have a bye in this round.")
        return ""

    def _wait(self) -> str:
        report, playing = self.report, len(self.report.unfinished)
        if self.tournament.lapses_at:
            return _("The tournament waits until its game is installed again.")
        is_last = len(report.rounds) == report.round_count
        if self.tournament.is_paused and not is_last:
            return _("The tournament is paused, so the next round waits.")
        if not playing:
            return _("The results are being counted.") if is_last else _("The draw is being made.")
        return ngettext(
            "{count} table is still playing.", "{count} tables are still playing.", playing
        )

    @property
    def advice(self) -> str:
        if self.may_withdraw and not self.seat:
            if self.tournament.pace == Pace.LIVE:
                return _("Keep this page open. It takes you to your table.")
            return _("You get a notice when your next match begins.")
        return ""

    def _result(self) -> str:
        if self.own and self.own.entrant.podium_place == 1:
            return _("You won!") if len(self.report.podium[1]) == 1 else _("You share the win!")
        won = _("The tournament is over.")
        if len(winners := self.report.podium.get(1, [])) in range(1, 4):
            won = ngettext("{names} won.", "{names} won.", len(winners), names=listed(winners))
        if self.own is None:
            return won
        return " ".join([won, _("You came {place}.", place=ordinal(self.own.standing.place))])
