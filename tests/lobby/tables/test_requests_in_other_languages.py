from lobby.matches import giving_up, handover, more_time, pauses
from lobby.matches.models import Seat
from tests import cast
from tests.pseudo import readable, unreached


def test_requests_and_hand_overs_are_translated(ada, ben, cy, pseudo_language):
    live, untimed = (cast.match(ada, ben, pace=it, rated=False) for it in ("live", "untimed"))
    for player in (ada, ben):
        pauses.ask_for_pause(live, player, 5)
    more_time.give(live, ada, 1)
    giving_up.ask_to_call_off(live, ada)
    Seat.objects.filter(match=untimed, player=ada).update(is_overdue=True)
    token = handover.offer(live, ada)
    visits = [
        (ben, f"{live}/"),
        (ben, f"{untimed}/"),
        (ben, f"{live}/hand-over/"),
        (ada, f"{live}/hand-over/"),
        (cy, f"{live}/take-over/{token}/"),
    ]
    for player, path in visits:
        headers = {"Accept-Language": pseudo_language}
        html = cast.client_of(player).get(f"/matches/{path}", headers=headers).text
        assert not unreached(readable(html), ["Ada", "Ben", "Cy", "Tabletop", "Whot"]), path
