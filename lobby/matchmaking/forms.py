from django.http import QueryDict

from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.tables.forms import PACE_HELP, TableForm


class ChallengeForm(TableForm):
    """A table's choices, less those of who else may come."""

    def __init__(self, presenter: Presenter, player: Player, data: QueryDict | None) -> None:
        super().__init__(presenter, player, data)
        del self.fields["access"], self.fields["programs"], self.fields["bot_level"]
        self.fields["players"].initial = self.game.players[0]
        self.fields["pace"].help_text = str(PACE_HELP)
