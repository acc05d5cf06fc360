"""The forms on a match's page."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _, lazy, plazy
from games.core.words import ordinal
from lobby.matches.models import RUNNING, Match, Seat, Status
from lobby.matches.rulings import can_void
from lobby.moderation import facts, permissions, refereeing
from lobby.moderation.admin.actions import Action
from lobby.moderation.audit import Decision

EXTRA_MINUTES = [1, 5, 15, 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60]


class MatchAction(Action[Match]):
    statuses: ClassVar[tuple[Status, ...]] = RUNNING

    def is_offered(self) -> bool:
        return self.target.status in self.statuses


class Pause(MatchAction):
    name, label, icon = "pause", plazy("desk", "Pause"), "pause"
    effect = lazy("Nobody can move, and the clocks stop.")

    def is_offered(self) -> bool:
        return self.target.status == Status.PLAYING or self.target.pause_ends_at is not None

    def perform(self, decision: Decision) -> None:
        refereeing.pause(decision, self.target.pk)


class Resume(MatchAction):
    name, label, icon = "resume", plazy("desk", "Resume"), "play"
    effect = lazy("The clocks go on from where they stopped.")
    statuses = (Status.PAUSED,)

    def perform(self, decision: Decision) -> None:
        refereeing.resume(decision, self.target.pk)


class SeatAction(MatchAction):
    seat = forms.IntegerField(label=gettext_lazy("Player"), widget=forms.Select)

    def suits(self, seat: Seat) -> bool:
        raise NotImplementedError

    def prepare(self) -> None:
        self.seats = [
            (seat.pk, str(seat))
            for seat in self.target.seats.all()
            if (seat.is_in_game or (seat.stand_in and not seat.has_left)) and self.suits(seat)
            if not (seat.player and permissions.over_player(self.actor, seat.player))
        ]
        # With several to choose from, none is chosen by accident.
        blank: list[Any] = [("", _("Choose…"))] if len(self.seats) > 1 else []
        self.fields["seat"].widget.choices = blank + self.seats

    def is_offered(self) -> bool:
        return super().is_offered() and bool(self.seats)


class AddTime(SeatAction):
    name, label, icon = "add-time", lazy("Add time"), "timer"
    minutes = forms.TypedChoiceField(
        label=pgettext_lazy("desk", "Time"),
        choices=lambda: [(it, str(facts.ExtraTime(it))) for it in EXTRA_MINUTES],
        coerce=int,
        initial=5,
    )

    def suits(self, seat: Seat) -> bool:
        clock = (seat.deadline, seat.time_left, seat.reserve)
        return seat.has_person and any(part is not None for part in clock)

    def perform(self, decision: Decision) -> None:
        answers = self.cleaned_data
        refereeing.add_time(decision, self.target.pk, answers["seat"], answers["minutes"])


class SeatToBot(SeatAction):
    name, label, icon = "seat-to-bot", lazy("Give a seat to a bot"), "bot"
    effect = lazy(
        "Only staff can give it back. If no person is left playing, the match is called off."
    )

    def suits(self, seat: Seat) -> bool:
        return seat.player_id is not None and not seat.is_barred

    def perform(self, decision: Decision) -> None:
        refereeing.give_seat_to_bot(decision, self.target.pk, self.cleaned_data["seat"])


class SeatBack(SeatAction):
    name, label, icon = "seat-back", lazy("Give a seat back"), "undo-2"

    def suits(self, seat: Seat) -> bool:
        return bool(seat.stand_in and seat.player and seat.player.is_active)

    def perform(self, decision: Decision) -> None:
        refereeing.give_seat_back(decision, self.target.pk, self.cleaned_data["seat"])


class Forfeit(SeatAction):
    name, label, icon, is_grave = "forfeit", lazy("Forfeit a player"), "flag", True
    effect = lazy("They are placed below everyone who stays. This cannot be undone.")

    def suits(self, seat: Seat) -> bool:
        return True

    def perform(self, decision: Decision) -> None:
        refereeing.forfeit(decision, self.target.pk, self.cleaned_data["seat"])


class Declare(MatchAction):
    name, label, icon, is_grave = "declare", lazy("Declare the result"), "trophy", True
    effect = lazy("The match ends and counts with these places. Equal places are a tie.")

    def prepare(self) -> None:
        self.seats = list(self.target.seats.all())
        places = [(str(place), ordinal(place)) for place in range(1, len(self.seats) + 1)]
        for seat in self.seats:
            self.fields[f"place-{seat.pk}"] = forms.TypedChoiceField(
                label=str(seat), choices=[("", _("Choose…")), *places], coerce=int
            )

    def perform(self, decision: Decision) -> None:
        places = {seat.pk: self.cleaned_data[f"place-{seat.pk}"] for seat in self.seats}
        refereeing.declare(decision, self.target.pk, places)


class Abort(MatchAction):
    name, label, icon, is_grave = "abort", plazy("desk", "Abort"), "octagon-x", True
    effect = lazy("The match ends with no result and no change of rating. This cannot be undone.")
    statuses = (Status.OPEN, *RUNNING)

    def perform(self, decision: Decision) -> None:
        refereeing.abort(decision, self.target.pk)


class Void(MatchAction):
    name, label, icon, is_grave = "void", plazy("desk", "Void"), "eraser", True
    effect = lazy(
        "The result is struck out and its rating changes are taken back. This cannot be undone."
    )

    def is_offered(self) -> bool:
        return can_void(self.target)

    def perform(self, decision: Decision) -> None:
        refereeing.void(decision, self.target.pk)


class HideLine(MatchAction):
    name = "hide"
    statuses = ()  # Its form stands beside each line, and not among the others.
    line = forms.IntegerField(label=pgettext_lazy("report", "Message"))
    restore = forms.BooleanField(required=False)

    def perform(self, decision: Decision) -> None:
        answers = self.cleaned_data
        refereeing.set_hidden(
            decision, self.target.pk, answers["line"], is_hidden=not answers["restore"]
        )


ALL = (Pause, Resume, AddTime, SeatToBot, SeatBack, Forfeit, Declare, Abort, Void, HideLine)
