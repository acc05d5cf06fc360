from argparse import ArgumentParser, Namespace
from typing import Any

from django.core.management import BaseCommand

from tabletop.terminal import verify


class Command(BaseCommand):
    """For Django's own list and `call_command`. `tabletop.cli` gets there without Django."""

    help = str(verify.SUMMARY)
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        verify.add_arguments(parser)

    def handle(self, **options: Any) -> None:
        verify.run(Namespace(**options))
