"""What a restore keeps of rooms, the list of members and seats that changed hands."""

from lobby.access.admission import site_settings
from lobby.access.models import SiteSettings
from lobby.evenings import rooms
from lobby.matches import handover
from lobby.matches.models import Match, Seat
from lobby.members import directory
from tests import cast
from tests.tabletop.test_restoring import people, site  # noqa: F401


def test_what_was_closed_or_withdrawn_since_stays_so(site, people):  # noqa: F811
    ada, ben = people
    room = rooms.open_room(ada, "Thursday")
    running, ended = (cast.match(ada, ben, rated=False) for _ in range(2))
    handover.offer(running, ada)
    standing = handover.offer(running, ben)
    site.back_up()
    rooms.close_room(room.pk)
    handover.withdraw_offer(running, ada)
    directory.set_listed(ben, is_shown=False)
    SiteSettings.objects.create(pk=1, has_club_chat=False)
    handover.offer(ended, ada, cast.player("Cy", None))
    cast.move(ended, ben, "forfeit")

    site.restore()

    assert not rooms.find(room.pk).is_open
    assert [it.handover_token for it in Seat.objects.filter(match=running)] == ["", standing]
    assert [directory.is_listed(it) for it in people] == [True, False]
    assert not site_settings().has_club_chat
    assert Match.objects.get(pk=ended).is_over
