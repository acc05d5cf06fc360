from lobby.accounts.models import Player
from lobby.holidays.away import HOLIDAY_ENDS
from lobby.matches import players


@HOLIDAY_ENDS.handler
def restart_clocks(player_id: str) -> None:
    players.refresh_matches(Player.objects.get(pk=player_id))
