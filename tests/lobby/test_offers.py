"""Pages offer only what the site's settings and a player's sanctions allow."""

import pytest
from django.test import Client

from lobby.access.models import Penalty, Sanction, SiteSettings
from lobby.matches import consent, handover, states
from lobby.moderation.audit import Decision
from lobby.moderation.models import AuditEntry
from lobby.notifications.models import Notice
from lobby.tournaments import rulings
from lobby.tournaments.models import Entrant
from tests import cast
from tests.lobby.tournaments.running import organised


def set_site(**settings):
    SiteSettings.objects.update_or_create(pk=1, defaults=settings)


@pytest.fixture
def seated_guest(ada, ben):
    match, guest = cast.match(ada, ben, position=cast.SHORT_GAME, rated=False), Client()
    guest.post(f"/matches/{match}/take-over/{handover.offer(match, ada)}/")
    consent.answer(match, ben, states.load(match).proposal.id, agrees=True)
    return guest, f"/matches/{match}/"


@pytest.mark.parametrize("signup", ["open", "invitation", "closed"])
def test_signing_up_is_offered_only_where_it_is_open(seated_guest, signup):
    guest, table = seated_guest
    set_site(signup=signup)
    for path in ("/", table, "/accounts/login/"):
        assert ("/accounts/signup/" in guest.get(path).text) == (signup == "open"), path


def test_a_guest_of_a_members_only_site_is_not_promised_a_view(seated_guest):
    guest, table = seated_guest
    assert "You can watch." in guest.get(f"{table}hand-over/").text
    set_site(is_members_only=True, codes_admit_guests=True)
    assert "you cannot watch afterwards" in guest.get(f"{table}hand-over/").text


def test_a_muted_organisers_reasons_reach_only_the_audit_log(ada, ben, cy):
    cup = organised(ada, [ben, cy])

    def remove(player, reason):
        rulings.remove(Decision(ada, reason), cup, Entrant.objects.get(player=player).pk)

    def shown():
        page = Client().get(f"/tournaments/{cup}/").text
        assert "Ada removed Cy." in page
        return [it for it in ("Said before", "Said while muted") if it in page]

    remove(ben, "Said before")
    mute = Sanction.objects.create(player=ada, penalty=Penalty.MUTE, reason="Rude")
    remove(cy, "Said while muted")
    assert shown() == []
    own_page = cast.client_of(ada)
    assert "only the staff will see" in own_page.get(f"/tournaments/{cup}/").text
    mute.delete()
    assert "everybody will see" in own_page.get(f"/tournaments/{cup}/").text
    assert shown() == ["Said before"]
    assert Notice.objects.get(player=cy).text == "You were removed from “Cup”."
    assert AuditEntry.objects.filter(reason="Said while muted").exists()
