from lobby.accounts.models import Player
from lobby.profiles import deletion

deletion.FORGET_NAME.handler(deletion.forget_name)


@deletion.FINISH_DELETION.handler
def finish_deletion(player_id: str) -> None:
    deletion.finish(Player.objects.get(pk=player_id))
