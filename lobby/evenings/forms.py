from django import forms
from django.http import QueryDict

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.evenings.layout import MAX_TABLES
from lobby.matches.models import Pace
from lobby.matches.paces import Timing
from lobby.tables import pace_choices
from lobby.tables.forms import PACE_HELP, TableForm

USUAL_SIZE = 4
USUAL_TABLES = 3


class RoomTablesForm(TableForm):
    """A table's choices, less those that a room settles."""

    def __init__(self, presenter: Presenter, player: Player, data: QueryDict | None) -> None:
        super().__init__(presenter, player, data)
        for name in ("access", "programs", "bot_level", "friendly", "setup"):
            self.fields.pop(name, None)
        self.fields["players"].label = _("Seats at each table")
        self.fields["players"].initial = min(self.game.players, key=lambda it: abs(it - USUAL_SIZE))
        # People who sit in one room hurry each other.
        self.fields["pace"].initial = pace_choices.value_of(Timing(Pace.UNTIMED))
        self.fields["pace"].help_text = str(PACE_HELP)
        self.fields["tables"] = forms.TypedChoiceField(
            label=_("Number of tables"),
            choices=[(count, count) for count in range(1, MAX_TABLES + 1)],
            coerce=int,
            initial=USUAL_TABLES,
            required=False,
        )
