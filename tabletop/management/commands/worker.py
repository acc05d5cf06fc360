import asyncio
import signal
from typing import Any

from django.core.management import BaseCommand

from lobby.live import broadcast
from lobby.moderation import missing_games
from lobby.work.worker import Worker
from tabletop import locks, schema, translations
from tabletop.sharing import check_redis


class Command(BaseCommand):
    help = "Run due work alone, beside processes started with `serve --no-worker`."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        check_redis(needed_by="A separate worker")
        with schema.errors_in_words(), locks.running(is_server=False):
            translations.load()
            schema.migrate()
            missing_games.review()
            asyncio.run(self.work())

    async def work(self) -> None:
        """The event loop is here to carry announcements over one lasting connection to Redis."""
        loop, stopping = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stopping.set)
        broadcast.send_from(loop)
        worker = Worker()
        worker.start()
        self.stdout.write("Tabletop's worker is running.")
        self.stdout.flush()
        await stopping.wait()
        await asyncio.to_thread(worker.stop)
