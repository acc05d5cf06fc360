from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from lobby.accounts.models import Player, player_changed
from lobby.api import tokens
from tabletop import schema


class Command(BaseCommand):
    help = "Print a new API token for an account."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="The account's name.")
        parser.add_argument(
            "--create", action="store_true", help="Make the account if there is none."
        )
        parser.add_argument("--bot", action="store_true", help="Mark the account as a bot.")
        parser.add_argument("--read-only", action="store_true", help="It can change nothing.")

    def handle(
        self, *, name: str, create: bool, bot: bool, read_only: bool, **options: Any
    ) -> None:
        schema.migrate()
        with transaction.atomic():
            player = Player.objects.named(name).first()
            if player is None and not create:
                raise CommandError(f"There is no account {name!r:.40}. --create makes one.")
            player = player or _new_player(name.strip())
            if not player.is_active:
                raise CommandError(f"The account {player.username} is banned or deleted.")
            if player.is_guest:
                raise CommandError(f"{player.username} is a guest, and guests have no tokens.")
            token = tokens.make(player, "Command line", is_read_only=read_only)
        if bot:
            player.is_bot = True
            player.save(update_fields=["is_bot"])
            player_changed.send(Player, player=player)
        self.stdout.write(token)


def _new_player(name: str) -> Player:
    player = Player(username=name)
    player.set_unusable_password()
    try:
        player.full_clean()
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    player.save()
    return player
