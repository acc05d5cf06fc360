"""A table's options, kept under a name by a member, or by the staff for all."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q, QuerySet

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.boards.registry import presenter_of
from lobby.evenings.models import OptionSet
from lobby.evenings.rooms import checked_name
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound
from lobby.tables.forms import OPTION_PREFIX, TableForm
from lobby.typed import one_line

MAX_SETS = 12
"""For each game: a member's own, and the staff's."""


def offered_to(player: Player | None) -> QuerySet[OptionSet]:
    """Those for all come first."""
    own = Q(owner=player) if player else Q()
    sets = OptionSet.objects.filter(Q(owner=None) | own)
    return sets.order_by(F("owner").asc(nulls_first=True), "name")


def find(player: Player | None, set_id: int) -> OptionSet:
    if found := offered_to(player).filter(pk=set_id).first():
        return found
    raise NotFound(_("Those saved options have been deleted."))


def values_of(form: TableForm) -> dict[str, str]:
    """What a player brings, such as a deck, is no option of the table."""
    return {name: one_line(form.data.get(name, "")) for name in form.fields if name != "setup"}


@transaction.atomic
def save(
    player: Player, game: str, name: str, values: Mapping[str, str], *, for_all: bool
) -> OptionSet:
    """It replaces one of the same name."""
    if not (name := checked_name(name)):
        raise Invalid(_("Give these options a name."))
    if for_all:
        _require_staff(player)
    Player.objects.locked(player.pk)
    owner = None if for_all else player
    if OptionSet.objects.filter(owner=owner, game=game).exclude(name=name).count() >= MAX_SETS:
        raise Conflict(
            _("At most {count} sets can be saved for a game. Delete one first.", count=MAX_SETS)
        )
    sets = OptionSet.objects
    return sets.update_or_create({"values": values}, owner=owner, game=game, name=name)[0]


def delete(player: Player, set_id: int) -> None:
    found = find(player, set_id)
    if found.owner_id is None:
        _require_staff(player)
    found.delete()


def read(option_set: OptionSet) -> tuple[dict[str, str], list[str]]:
    """The values that the game still takes, and the names of the rest."""
    fields = TableForm(presenter_of(option_set.game), None, None).fields
    usable, lost = {}, []
    for name, value in option_set.values.items():
        if name not in fields:
            lost.append(name.removeprefix(OPTION_PREFIX).replace("_", " "))
            continue
        try:
            fields[name].clean(value)
        except ValidationError:
            lost.append(str(fields[name].label or value))
        else:
            usable[name] = value
    return usable, lost


def _require_staff(player: Player) -> None:
    if not player.is_staff:
        raise Forbidden(_("Only the staff look after the options that are saved for everyone."))
