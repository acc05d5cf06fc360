from lobby.access.blocks import block
from lobby.matches.rematch import ask_for_rematch
from lobby.notifications.models import Kind, Notice
from tests import cast


def invitations():
    return [(it.player_id, it.text, it.url) for it in Notice.objects.filter(kind=Kind.INVITATION)]


def finished(*seated):
    match_id = cast.match(*seated)
    for who in seated[:-1]:
        cast.move(match_id, who, "forfeit")
    return match_id


def test_the_others_are_invited_once(ada, ben):
    match_id = finished(ada, ben)
    rematch_id = ask_for_rematch(match_id, ada, None, "")
    ask_for_rematch(match_id, ben, None, "")
    assert invitations() == [(ben.pk, "Ada wants a rematch at Whot.", f"/matches/{rematch_id}/")]


def test_a_block_stops_the_invitation(ada, ben, cy):
    match_id = finished(ada, ben, cy)
    block(ben, ada)
    ask_for_rematch(match_id, ada, None, "")
    assert [player for player, *_ in invitations()] == [cy.pk]
