"""Read these anywhere. Change them only inside `lobby.matches.writing.changing`."""

from typing import Any, ClassVar

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

import games
from games.core.game import Game
from games.core.i18n import Text, _
from games.core.words import ordinal
from lobby.accounts.models import Player
from lobby.matches import bot_names, deal, installed


class Status(models.TextChoices):
    OPEN = "open", pgettext_lazy("match status", "Open")
    PLAYING = "playing", pgettext_lazy("match status", "Playing")
    PAUSED = "paused", pgettext_lazy("match status", "Paused")
    FINISHED = "finished", pgettext_lazy("match status", "Finished")
    ABORTED = "aborted", pgettext_lazy("match status", "Aborted")


RUNNING = (Status.PLAYING, Status.PAUSED)
OVER = (Status.FINISHED, Status.ABORTED)


class Ending(models.TextChoices):
    PLAYED = "played", pgettext_lazy("ending", "Played")
    DECLARED = "declared", pgettext_lazy("ending", "Declared")
    ABORTED = "aborted", pgettext_lazy("ending", "Aborted")
    VOIDED = "voided", pgettext_lazy("ending", "Voided")


class Outcome(models.TextChoices):
    """How a match ended for one seat."""

    WON = "won", pgettext_lazy("outcome", "Won")
    DRAWN = "drawn", pgettext_lazy("outcome", "Drawn")
    LOST = "lost", pgettext_lazy("outcome", "Lost")
    NONE = "none", pgettext_lazy("outcome", "No result")


class Reason(models.TextChoices):
    """Why a seat has its outcome."""

    PLAYED = "played", pgettext_lazy("reason", "Played")
    RESIGNED = "resigned", pgettext_lazy("reason", "Resigned")
    OUT_OF_TIME = "out-of-time", pgettext_lazy("reason", "Out of time")
    FORFEITED = "forfeited", pgettext_lazy("reason", "Forfeited")
    ABSENT = "absent", pgettext_lazy("reason", "Away")
    REPLACED = "replaced", pgettext_lazy("reason", "Replaced")
    DECLARED = "declared", pgettext_lazy("reason", "Declared")
    CALLED_OFF = "called-off", pgettext_lazy("reason", "Called off")
    VOIDED = "voided", pgettext_lazy("reason", "Voided")


LEAVING = (Reason.RESIGNED, Reason.OUT_OF_TIME, Reason.FORFEITED, Reason.ABSENT, Reason.REPLACED)
"""The reasons for which a seat loses to all the others, whatever its place."""


class Pace(models.TextChoices):
    LIVE = "live", pgettext_lazy("pace", "Live")
    TURN = "turn", pgettext_lazy("pace", "Turn")
    UNTIMED = "untimed", pgettext_lazy("pace", "Untimed")


class StandIn(models.TextChoices):
    """Why a bot holds a person's seat."""

    ABSENT = "absent", pgettext_lazy("stand-in", "until they come back")
    STAFF = "staff", pgettext_lazy("stand-in", "by the staff's decision")
    BANNED = "banned", pgettext_lazy("stand-in", "until their ban ends")


class MadeBy(models.TextChoices):
    PLAYER = "player", pgettext_lazy("made by", "Player")
    BOT = "bot", pgettext_lazy("made by", "Bot")
    STAND_IN = "stand-in", pgettext_lazy("made by", "A bot, for the player")
    FORCED = "forced", pgettext_lazy("made by", "The site: there was no choice")
    CLOCK = "clock", pgettext_lazy("made by", "The clock")
    STAFF = "staff", pgettext_lazy("made by", "Staff")


class Match(models.Model):
    id = models.CharField(primary_key=True, max_length=deal.ID_LENGTH)
    code = models.CharField(max_length=12, blank=True)
    """The short code that leads here. `lobby.codes` sets it as the table is stored."""
    game = models.CharField(max_length=40)
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict)
    size = models.PositiveSmallIntegerField(gettext_lazy("seats"))
    is_private = models.BooleanField(gettext_lazy("by link only"), default=False)
    people_only = models.BooleanField(default=False)
    """No bot account and no API token may take a free seat. The host can still add a bot."""
    is_rated = models.BooleanField(gettext_lazy("rated"), default=False)
    """Set at the start. Until then, see `lobby.matches.rated`."""
    asked_rated = models.BooleanField(null=True)
    """What the host asked for. With None, the match is rated if it can be."""
    has_given_order = models.BooleanField(default=False)
    """Players are seated in the order of their arrival, which is then not drawn from the seed."""
    host = models.ForeignKey(Player, models.PROTECT, related_name="+")
    has_organiser = models.BooleanField(default=False)
    """The host needs no seat. They stay the host whoever leaves, and an empty table stays open."""
    waits_for_host = models.BooleanField(default=False)
    """A full table does not start by itself."""
    kept_for = models.ManyToManyField(Player, related_name="kept_tables")
    """A seat is kept for each, until they sit down or the host leaves."""
    removed = models.ManyToManyField(Player, related_name="removed_from")
    """Those whom a host has sent away. They cannot sit down again."""
    needs_everyone = models.BooleanField(default=False)
    """Every seat is meant for a certain player, so the table is called off if one drops out."""
    is_arranged = models.BooleanField(default=False)
    """Something else rests on its result, so its players cannot call it off, pause it, change its
    pace or hand a seat over."""
    origin = models.CharField(max_length=200, blank=True)
    """The path of the page that arranged it."""
    call_ends_at = models.DateTimeField(null=True)
    """Set while a full live table waits for its players. See `lobby.matches.ready_check`."""
    rematch_id = models.CharField(max_length=deal.ID_LENGTH, blank=True)
    rematch_of = models.CharField(max_length=deal.ID_LENGTH, blank=True)
    rematch_game = models.CharField(max_length=40, blank=True)
    """Set with `rematch_id`, where the players go on to another game."""
    evening = models.CharField(max_length=deal.ID_LENGTH, blank=True, db_index=True)
    """Shared by matches with one running score: the id of their room, or else of the first."""

    pace = models.CharField(max_length=10, choices=Pace)
    turn_seconds = models.PositiveIntegerField(default=0)
    has_default_pace = models.BooleanField(default=False)
    timeout_forfeits = models.BooleanField(default=False)
    asked_night_stop = models.BooleanField(null=True)
    """Whether clocks stop in each player's night. With None, that depends on the pace."""
    pause_ends_at = models.DateTimeField(null=True)
    """Set during a pause that the players agreed on. Any other pause is the staff's."""
    alarm_at = models.DateTimeField(null=True)
    """When the clocks will next be looked at: never after the first deadline."""

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    called_off_by_players = models.BooleanField(default=False)
    failure = models.CharField(max_length=200, blank=True)
    """The kind of error with which the engine failed, while that has the match paused."""
    version = models.PositiveIntegerField(gettext_lazy("moves"), default=0)
    undone = models.PositiveIntegerField(default=0)
    """How many of the log's entries do not stand: the undos, and the moves that they cancel."""
    revision = models.PositiveIntegerField(default=0)

    secret = models.CharField(max_length=64)
    chosen_seed = models.JSONField(null=True)
    """A number or text that replaces the provable deal: see `lobby.matches.seeded`."""
    # JSON kept as text, because PostgreSQL's jsonb would reorder the keys.
    snapshot = models.TextField(blank=True)
    undo_snapshot = models.TextField(blank=True)
    """The table as it stood at version `undo_after`, while the moves since have shown nothing."""
    undo_after = models.PositiveIntegerField(null=True)
    recent = models.TextField(default="[]")
    """The last entries of the log, so that showing a move takes no query."""
    proposal = models.TextField(blank=True)
    """The open request: see `lobby.matches.proposals`."""
    news = models.TextField(blank=True)
    """See `lobby.matches.news`."""

    opened_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    moved_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = gettext_lazy("matches")
        indexes = [
            models.Index(fields=["status", "-opened_at"]),
            models.Index(fields=["game", "-opened_at"]),
            models.Index(fields=["-opened_at"]),
        ]

    def __str__(self) -> str:
        return _("{game} match {id}", game=self.game, id=self.pk)

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def rules(self) -> Game[Any, Any]:
        return installed.rules_of(self.game)

    @property
    def title(self) -> str:
        return installed.title_of(self.game)

    @property
    def commitment(self) -> str:
        return deal.commitment(self.secret)

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    @property
    def move_count(self) -> int:
        """The moves that stand."""
        return self.version - self.undone

    def restore(self) -> games.Table:
        return games.restore_json(self.snapshot)


BOT_ON_TURN = Q(on_turn=True) & (Q(player=None) | Q(timed_out=True) | ~Q(stand_in=""))


class SeatQuerySet(models.QuerySet["Seat"]):
    def in_game(self) -> "SeatQuerySet":
        return self.filter(has_left=False, knocked_out_at=None)

    def waiting_for(self, player: Player | models.OuterRef) -> "SeatQuerySet":
        """The seats in which it is this player's turn, or an offer waits for their answer."""
        return self.filter(
            Q(on_turn=True) | Q(has_offer=True),
            player=player,
            timed_out=False,
            stand_in="",
            match__status=Status.PLAYING,
        )


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    arrival = models.PositiveIntegerField()
    """The order of sitting down. The game's own order is drawn at the start."""
    number = models.PositiveSmallIntegerField(null=True)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats")
    bot_level = models.CharField(max_length=10, blank=True)
    bot_name = models.CharField(max_length=20, blank=True)
    word = models.CharField(max_length=deal.MAX_WORD_LENGTH, blank=True)
    setup = models.JSONField(null=True)
    from_page = models.BooleanField(default=False)
    """Taken in a browser, so a live table starts only with its player there."""
    is_called = models.BooleanField(default=False)
    """The table would start, but this player has yet to show that they are there."""

    may_act = models.BooleanField(default=False)
    on_turn = models.BooleanField(default=False)
    has_offer = models.BooleanField(default=False)
    """An offer waits for this seat's answer. No clock runs for that."""
    fresh_from = models.PositiveIntegerField(default=0)
    """A move made against an older version than this is stale."""
    last_move = models.PositiveIntegerField(default=0)
    """The number of the last move that the player made in person."""
    has_undone = models.BooleanField(default=False)
    """The player has taken a move back and made none since, so their orders rest."""
    orders = models.JSONField(default=list)
    """The names of the player's standing orders. They are secret."""
    order_at = models.DateTimeField(null=True)
    """When those are to be looked at, while the seat may act. It is secret too."""
    has_left = models.BooleanField(default=False)
    knocked_out_at = models.PositiveIntegerField(null=True)
    """The version at which the rules put the seat out. Its player has not left."""
    place = models.PositiveSmallIntegerField(null=True)
    outcome = models.CharField(max_length=5, choices=Outcome, blank=True)
    """Set when the match ends, by `lobby.matches.outcomes`."""
    reason = models.CharField(max_length=12, choices=Reason, blank=True)
    """Set with the outcome, and before that by a forfeit."""

    # During a turn, a running clock has a deadline and a stopped one has the time left.
    deadline = models.DateTimeField(null=True, db_index=True)
    time_left = models.DurationField(null=True)
    reserve = models.DurationField(null=True)
    night = models.CharField(max_length=80, blank=True)
    """The night that this turn's clock leaves out: see `lobby.matches.nights`."""
    timed_out = models.BooleanField(default=False)
    """A bot is finishing the present turn."""
    timeouts_in_a_row = models.PositiveSmallIntegerField(default=0)
    stand_in = models.CharField(max_length=10, choices=StandIn, blank=True)
    times_given_more = models.PositiveSmallIntegerField(default=0)
    """How often other players have given this seat more time."""
    warned_at = models.DateTimeField(null=True)
    """In an untimed match, of a long silence: see `lobby.matches.silence`."""
    is_overdue = models.BooleanField(default=False)
    """The warning has run out, so those who wait need wait no longer."""

    declined = models.JSONField(default=dict)
    """How many of this seat's requests were declined, by kind."""
    withdrawn = models.PositiveSmallIntegerField(default=0)

    handover_token = models.CharField(max_length=32, blank=True)
    """Set while the player offers the seat to another: see `lobby.matches.handover`."""
    handover_to = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """With None, the offer is for whoever has its link."""
    former_players = models.ManyToManyField(Player, related_name="former_seats")
    taken_over_at = models.PositiveIntegerField(null=True)
    """The version at which the present player took the seat over from another person."""

    objects: ClassVar[Any] = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number", "arrival"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_a_player"),
        ]
        indexes = [
            models.Index(fields=["player", "on_turn", "has_offer"]),
            models.Index(fields=["match"], condition=BOT_ON_TURN, name="bots_on_turn"),
        ]

    def __str__(self) -> str:
        return str(self.shown_name)

    @property
    def name(self) -> str:
        """The same in every language. Programs get it `unisolated`."""
        return self.player.stored_name if self.player else self.bot_name

    @property
    def shown_name(self) -> Text:
        """As it stands in pages and sentences."""
        return str(self.player) if self.player else bot_names.shown(self.bot_name)

    @property
    def bot_kind(self) -> str:
        return bot_names.kind(self.bot_level)

    @property
    def index(self) -> int:
        """The seat as the engine counts it."""
        if self.number is None:
            raise ValueError("Seats are numbered only when the match starts.")
        return self.number

    @property
    def is_played_by_bot(self) -> bool:
        return self.player_id is None or self.timed_out or bool(self.stand_in)

    @property
    def is_knocked_out(self) -> bool:
        return self.knocked_out_at is not None

    @property
    def is_in_game(self) -> bool:
        return not self.has_left and not self.is_knocked_out

    @property
    def has_stayed(self) -> bool:
        """Whether a person is still at the table here, playing or knocked out."""
        return self.player_id is not None and not self.has_left and not self.stand_in

    @property
    def has_person(self) -> bool:
        """Whether a person is still in the game here, though perhaps late with this turn."""
        return self.has_stayed and not self.is_knocked_out

    @property
    def has_a_say(self) -> bool:
        """Whether the seat is still a person's. One who is absent may come back."""
        return self.player_id is not None and self.is_in_game and not self.is_barred

    @property
    def is_barred(self) -> bool:
        """Whether the staff keep the player from this seat."""
        return self.stand_in in (StandIn.STAFF, StandIn.BANNED)

    @property
    def rank(self) -> int | None:
        """The place, where it says more than that the seat lost."""
        stayed_and_lost = self.outcome == Outcome.LOST and self.reason not in LEAVING
        return self.place if stayed_and_lost and self.match.size > 2 else None

    @property
    def outcome_label(self) -> str:
        """A word or two for a list of matches."""
        if self.outcome == Outcome.NONE:
            return self.get_reason_display()
        return ordinal(self.rank) if self.rank else self.get_outcome_display()


class Move(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    """From 1. It is the match's version after this move."""
    seat = models.PositiveSmallIntegerField()
    text = models.CharField(max_length=200)
    """Canonical, and as secret as the events until the match is over."""
    key = models.CharField(max_length=32, null=True)  # noqa: DJ001  # Nulls do not collide.
    events = models.TextField()
    made_by = models.CharField(max_length=10, choices=MadeBy)
    by_order = models.BooleanField(default=False)
    """A standing order made it for the player. Only they may know."""
    made_at = models.DateTimeField()
    undoes = models.PositiveIntegerField(null=True)
    """Set if this entry is an undo: it cancels the moves from this number up to itself."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_move_a_number"),
            models.UniqueConstraint(fields=["match", "seat", "key"], name="one_move_a_key"),
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"
