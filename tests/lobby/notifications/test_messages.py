from datetime import UTC, datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from games.core.i18n import Message
from lobby.languages import active
from lobby.notifications import blanks
from lobby.notifications.models import Kind, Notice
from lobby.notifications.notices import notify, replace_name


def test_dates_durations_and_lists_follow_the_reader(ada):
    facts = blanks.joined(
        blanks.date_and_time(datetime(2026, 3, 1, 23, 30, tzinfo=UTC)),
        blanks.duration(timedelta(days=3)),
        Message("{names}", {"names": ["Ben", "Zoë"]}),
        blanks.typed("{so}\x00 100%"),
        by=" · ",
    )
    notify(ada, Kind.STAFF, facts)

    with active.override("de"), timezone.override("Europe/Berlin"):
        text = Notice.objects.get().text
    assert text == "2. März 2026, 00:30 · 3 Tage · Ben und Zoë · {so} 100%"


def test_a_change_of_name_replaces_that_name_and_nothing_else(ada):
    named = {
        "names": ["Whot", "Whot Maria"],
        "game": blanks.game_title("whot"),
        "reason": blanks.typed("Whot"),
    }
    notify(ada, Kind.STAFF, blanks.joined(Message("{names} at {game}: {reason}", named)))

    replace_name(Q(player=ada), "Whot", "Zoë")

    assert Notice.objects.get().text == "Zoë and Whot Maria at Whot: Whot"
