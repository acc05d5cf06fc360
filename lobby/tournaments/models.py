"""Read these anywhere. Change them only inside `lobby.tournaments.writing.changing`."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from lobby.access.models import MAX_REASON_LENGTH
from lobby.accounts.models import Player
from lobby.matches import deal, installed
from lobby.matches.models import Match, Pace
from lobby.matches.paces import Timing

MAX_NAME_LENGTH = 80


class Format(models.TextChoices):
    LEAGUE = "league", pgettext_lazy("tournament format", "League")
    SWISS = "swiss", pgettext_lazy("tournament format", "Swiss")
    KNOCKOUT = "knockout", pgettext_lazy("tournament format", "Knock-out")
    SERIES = "series", pgettext_lazy("tournament format", "Series")


class Status(models.TextChoices):
    OPEN = "open", pgettext_lazy("tournament status", "Open")
    RUNNING = "running", pgettext_lazy("tournament status", "Running")
    FINISHED = "finished", pgettext_lazy("tournament status", "Finished")
    CANCELLED = "cancelled", pgettext_lazy("tournament status", "Cancelled")


UNFINISHED = (Status.OPEN, Status.RUNNING)


class Cancellation(models.TextChoices):
    RULING = "ruling", gettext_lazy("The organiser or the staff cancelled it.")
    TOO_FEW = "too-few", gettext_lazy("Too few players joined.")
    NO_ORGANISER = "no-organiser", gettext_lazy("Its organiser is no longer on this site.")
    NO_GAME = "no-game", gettext_lazy("Its game is no longer installed.")


class Presence(models.TextChoices):
    """Only those who are present are given a table."""

    PRESENT = "present", pgettext_lazy("entrant", "Playing")
    ABSENT = "absent", pgettext_lazy("entrant", "Absent")
    WITHDRAWN = "withdrawn", pgettext_lazy("entrant", "Withdrawn")
    REMOVED = "removed", pgettext_lazy("entrant", "Removed")


class Action(models.TextChoices):
    PAUSE = "pause", gettext_lazy("Paused the tournament")
    RESUME = "resume", gettext_lazy("Resumed the tournament")
    REMOVE = "remove", gettext_lazy("Removed an entrant")
    END_ROUND = "end-round", gettext_lazy("Ended a round")
    CANCEL = "cancel", gettext_lazy("Cancelled the tournament")
    RENAME = "rename", gettext_lazy("Renamed the tournament")


class Tournament(models.Model):
    id = models.CharField(primary_key=True, max_length=deal.ID_LENGTH)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="+")
    game = models.CharField(max_length=40)
    format = models.CharField(max_length=10, choices=Format)
    table_size = models.PositiveSmallIntegerField()
    smallest_table = models.PositiveSmallIntegerField()
    """The fewest who can play the game with these options, and so the fewest entrants."""
    round_count = models.PositiveSmallIntegerField(null=True)
    """Of a Swiss or a series. If the organiser names none, it is set at the start."""
    options = models.JSONField(default=dict)
    pace = models.CharField(max_length=10, choices=Pace)
    turn_seconds = models.PositiveIntegerField()
    asked_rated = models.BooleanField(null=True)
    """With None, each match is rated if it can be. True keeps guests out."""
    is_private = models.BooleanField(default=False)
    most_entrants = models.PositiveSmallIntegerField()
    starts_at = models.DateTimeField(null=True)
    """None where it is started by hand."""
    lapses_at = models.DateTimeField(null=True)
    """Set while it cannot go on, for want of entrants or of its game: when the wait ends."""

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    is_paused = models.BooleanField(default=False)
    """The round in hand is played out, and no other begins."""
    cancellation = models.CharField(max_length=12, choices=Cancellation, blank=True)
    revision = models.PositiveIntegerField(default=0)
    """Rises with every change that its page shows."""

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "-created_at"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.pk])

    @property
    def game_title(self) -> str:
        return installed.title_of(self.game)

    @property
    def timing(self) -> Timing:
        return Timing(Pace(self.pace), self.turn_seconds)

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED


class Entrant(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    setup = models.JSONField(null=True)
    """Secret, as it is at a table."""
    from_page = models.BooleanField(default=True)
    """Joined in a browser, so a live table calls them before it starts."""
    presence = models.CharField(max_length=10, choices=Presence, default=Presence.PRESENT)
    rating = models.FloatField(null=True)
    """At the start, or on joining late. It decides the seed. None for one who never began."""
    is_latecomer = models.BooleanField(default=False)
    podium_place = models.PositiveSmallIntegerField(null=True)
    """For profiles. It is copied from the standings at the end, and again after any ruling."""
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_a_player")
        ]

    def __str__(self) -> str:
        return str(self.player)


class Round(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    """From 1."""
    byes = models.JSONField(default=list)
    """Entrants' ids."""
    began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Table(models.Model):
    """Stored with its round. A job then starts its match."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    """From 1."""
    entrants = models.JSONField()
    """Their ids, in seat order."""
    unseated = models.JSONField(default=list)
    """Those of them who could no longer play when the match was made, and have no seat in it."""
    absences_noted = models.JSONField(default=list)
    """Those who were left out for missing this match, so that it happens to each only once."""
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="tournament_table")
    """None at first, and for good if too few were left to play."""
    is_over = models.BooleanField(default=False)
    is_cut_short = models.BooleanField(default=False)
    """Its match is to be called off, or has been. It is cleared if the match ends first."""
    held_since = models.DateTimeField(null=True)
    """Since when its match has stood still, paused or for a holiday."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def seated(self) -> list[int]:
        """The entrant in each seat, by `Seat.arrival`."""
        return [it for it in self.entrants if it not in self.unseated]


class Ruling(models.Model):
    """What the organiser or the staff did, for the tournament's page. The audit log has it too."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    action = models.CharField(max_length=10, choices=Action)
    actor = models.ForeignKey(Player, models.PROTECT, related_name="+")
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    """The one who was removed."""
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    is_own_match = models.BooleanField(default=False)
    """It touched a match in which the actor sat, and which nobody else could deal with."""
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_action_display()
