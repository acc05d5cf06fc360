from typing import Any

from django.db import migrations, models
from django.db.models import Exists, F, OuterRef, Subquery
from django.utils import timezone


def mark_what_is_wrong(apps: Any, schema_editor: Any) -> None:
    """The worker then works these out again, with all that followed from them."""
    Rating, Adjustment = (apps.get_model("ratings", it) for it in ("Rating", "Adjustment"))
    matches = apps.get_model("matches", "Match").objects.all()
    seats = apps.get_model("matches", "Seat").objects.filter(match__is_rated=True)
    adjustments = Adjustment.objects.all()
    adjustments.update(made_at=Subquery(matches.filter(pk=OuterRef("match")).values("ended_at")))

    adjustments.filter(match__in=seats.filter(outcome="none").values("match")).update(is_stale=True)

    voided = seats.filter(reason="voided").values_list("player", "match__game", "match__ended_at")
    for player, game, ended_at in list(voided):
        theirs = adjustments.filter(rating__player=player, rating__game=game)
        theirs.filter(made_at__gte=ended_at).update(is_stale=True)

    # Deleted accounts lost their ratings, without which their opponents' cannot be worked out.
    own = adjustments.filter(match=OuterRef("match"), rating__player=OuterRef("player"))
    missing = seats.filter(~Exists(own), outcome__in=["won", "drawn", "lost"])
    for player, match, game, ended_at in list(
        missing.values_list("player", "match", "match__game", "match__ended_at")
    ):
        rating, _ = Rating.objects.get_or_create(player_id=player, game=game)
        Rating.objects.filter(pk=rating.pk).update(played=F("played") + 1)
        rating.adjustments.create(
            match_id=match,
            made_at=ended_at,
            is_stale=True,
            mu_shift=0,
            precision_shift=0,
            points_before=1500,
            points_after=1500,
            is_provisional=True,
        )

    for game in set(adjustments.filter(is_stale=True).values_list("rating__game", flat=True)):
        apps.get_model("work", "Job").objects.get_or_create(
            kind="recalculate_ratings", subject=game, defaults={"due_at": timezone.now()}
        )


class Migration(migrations.Migration):
    dependencies = [
        ("work", "0001_initial"),
        ("matches", "0004_table_terms"),
        ("ratings", "0002_varied_opponents"),
    ]

    operations = [
        migrations.AddField(
            model_name="adjustment",
            name="is_stale",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="adjustment",
            index=models.Index(fields=["rating", "made_at"], name="adjustments_in_order"),
        ),
        migrations.AddIndex(
            model_name="adjustment",
            index=models.Index(
                condition=models.Q(("is_stale", True)),
                fields=["made_at", "id"],
                name="stale_adjustments",
            ),
        ),
        migrations.RunPython(mark_what_is_wrong, migrations.RunPython.noop),
    ]
