from django.apps import apps

from lobby.accounts.models import Player
from lobby.profiles.keepers import keepers

COVERED_BY_PROFILES = {"accounts", "matches", "account"}  # The last is allauth's addresses.
KEPT = {"admin"}  # Django's log of what staff have changed.


def test_every_app_that_points_at_a_player_can_export_and_erase_their_data():
    holders = {
        model._meta.app_label
        for model in apps.get_models(include_auto_created=True)
        if any(field.related_model is Player for field in model._meta.fields)
    }
    assert "ratings" in holders
    assert holders - COVERED_BY_PROFILES - KEPT - keepers().keys() == set()
