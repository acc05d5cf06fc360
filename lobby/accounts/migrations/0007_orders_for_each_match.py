"""Players who had forced moves made for them get the same as orders, in each of their matches."""

from typing import Any

from django.db import migrations
from django.utils import timezone

import games


def give_orders(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("matches", "Seat").objects.filter(
        player__plays_forced_moves=True, match__status__in=("open", "playing", "paused")
    )
    for seat in list(seats.select_related("match")):
        match, seat.orders = seat.match, ["forced"]
        if match.game in games.names():
            offered = games.get(match.game).standing_orders(match.options, match.size)
            seat.orders = [order.name for order in offered if order.is_forced]
        # Whatever was due has its job already.
        is_asked = seat.may_act and not (seat.has_undone or seat.timed_out or seat.stand_in)
        seat.order_at = timezone.now() if is_asked else None
        seat.save(update_fields=["orders", "order_at"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_language"), ("matches", "0013_standing_orders")]

    operations = [
        migrations.RunPython(give_orders, migrations.RunPython.noop),
        migrations.RemoveField(model_name="player", name="plays_forced_moves"),
    ]
