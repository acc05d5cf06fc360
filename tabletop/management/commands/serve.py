from argparse import ArgumentParser
from asyncio import AbstractEventLoop
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connections
from django.urls import get_resolver

from lobby.club import first_start
from lobby.live import broadcast
from lobby.moderation import missing_games
from lobby.work.heartbeat import Pulse
from lobby.work.worker import Worker
from tabletop import backups, garbage, locks, schema, translations
from tabletop.addresses import reachable_hosts
from tabletop.sharing import check_redis, mark_start


class Command(BaseCommand):
    help = "Migrate, then serve pages, static files and sockets, and run due work."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets in other devices on the network."
        )
        parser.add_argument("--port", default=8000, type=int, help="0 takes any free port.")
        parser.add_argument(
            "--no-worker", action="store_true", help="Leave due work to `tabletop worker`."
        )

    def handle(self, *, host: str, port: int, no_worker: bool, **options: Any) -> None:
        if not 0 <= port < 2**16:
            raise CommandError(f"The port must be from 0 to 65535, not {port}.")
        check_redis(needed_by="--no-worker" if no_worker else "")
        with schema.errors_in_words(), locks.running(is_server=True):
            translations.load()
            schema.migrate()
            missing_games.review()
            self.serve(host, port, no_worker)

    def serve(self, host: str, port: int, no_worker: bool) -> None:
        # Importing these installs Twisted's reactor and gathers the static files.
        from tabletop.asgi import application
        from tabletop.server import CannotListen, SiteServer

        get_resolver().check()  # Loads every view now, so that the first visitor does not wait.
        pulse, worker = Pulse(), Worker()
        setup_path = first_start.path()
        connections.close_all()

        def on_ready(loop: AbstractEventLoop, bound_port: int) -> None:
            hosts = reachable_hosts(host)
            if not settings.PUBLIC_URL:
                settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
                settings.SITE_URL = f"http://{hosts[0]}:{bound_port}"
            broadcast.send_from(loop)
            self.collecting = loop.create_task(garbage.collect_in_short_steps())
            mark_start()
            # A restore on another machine now either sees a heartbeat, or has finished.
            with locks.migration():
                pulse.start()
            backups.keep_daily()
            if not no_worker:
                worker.start()
            behind = f" (listening on http://{hosts[0]}:{bound_port}/)" * bool(settings.PUBLIC_URL)
            self.stdout.write(f"Tabletop is running at {settings.SITE_URL}/{behind}")
            if setup_path:
                self.stdout.write(
                    "To make your account and set the site up, open this link. It works once: "
                    f"{settings.SITE_URL}{setup_path}"
                )
            self.stdout.flush()

        def on_stopping() -> None:
            # From here on moves are refused, so the time must count as down.
            pulse.stop()
            worker.take_no_more()

        try:
            SiteServer(application, host, port, on_ready, on_stopping).run()
        except CannotListen as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}.") from error
        finally:
            worker.stop()
