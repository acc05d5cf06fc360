"""What entrants are told. A table tells its own players when it calls them, begins and ends."""

from enum import StrEnum

from django.db import transaction
from django.db.models import Q, QuerySet

from games.core.i18n import Message, lazy
from lobby.accounts.models import Player
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.tournaments import tasks, writing
from lobby.tournaments.models import Cancellation, Presence, Tournament

PLAYERS_A_JOB = 15


class News(StrEnum):
    OVERDUE = "overdue"
    BEGUN = "begun"
    BYE = "bye"
    FINISHED = "finished"
    CANCELLED = "cancelled"


_WORDS = {
    News.OVERDUE: lazy(
        "Too few had joined “{name}” at its set time. Its organiser has a day to start it by hand."
    ),
    News.BEGUN: lazy("“{name}” has begun."),
    News.BYE: lazy("You have a bye in round {round} of “{name}”."),
    News.FINISHED: lazy("“{name}” is over. See the final standings."),
    News.CANCELLED: lazy("“{name}” was cancelled."),
}
_TOO_FEW = lazy("“{name}” was cancelled, as it did not start in time.")


def tell(player: Player, tournament: Tournament, text: Message) -> None:
    notify(player, Kind.TOURNAMENT, text, tournament.get_absolute_url())


def tell_of_absence(player: Player, tournament: Tournament) -> None:
    text = lazy(
        "You missed your match in “{name}”, and get no other until you say that you are back.",
        name=blanks.typed(tournament.name),
    )
    tell(player, tournament, text)


def tell_all(tournament: Tournament, news: News, round_number: int = 0) -> None:
    tasks.TELL.schedule(f"{tournament.pk} {news} {round_number} 0")


def tell_some(subject: str) -> None:
    """The subject ends with the id of the last player who has been told."""
    tournament_id, news, round_number, after = subject.split()
    tournament = writing.find(tournament_id)
    words = _WORDS[News(news)]
    if news == News.CANCELLED and tournament.cancellation == Cancellation.TOO_FEW:
        words = _TOO_FEW
    text = Message(words.text, {"name": blanks.typed(tournament.name), "round": int(round_number)})
    readers = _readers(tournament, News(news), int(round_number))
    players = list(readers.filter(pk__gt=after).order_by("pk")[:PLAYERS_A_JOB])
    with transaction.atomic():
        tasks.TELL.cancel(subject)  # With the notices, so that a crash repeats none.
        for player in players:
            tell(player, tournament, text)
        if len(players) == PLAYERS_A_JOB:
            tasks.TELL.schedule(f"{tournament_id} {news} {round_number} {players[-1].pk}")


def _readers(tournament: Tournament, news: News, round_number: int) -> QuerySet[Player]:
    entrants = tournament.entrants.exclude(presence=Presence.REMOVED)
    if news == News.BYE:
        byes = tournament.rounds.get(number=round_number).byes
        return Player.objects.filter(pk__in=entrants.filter(pk__in=byes).values("player"))
    return Player.objects.filter(
        Q(pk__in=entrants.values("player")) | Q(pk=tournament.organiser_id)
    )
