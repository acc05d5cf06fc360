from argparse import ArgumentParser, Namespace
from typing import Any

from django.core.management import BaseCommand

from tabletop.terminal import arguments, play


class Command(BaseCommand):
    """For Django's own list and `call_command`. `tabletop.cli` gets there without Django."""

    help = str(arguments.SUMMARY)
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_arguments(parser)

    def handle(self, **options: Any) -> None:
        play.run(Namespace(**options))
