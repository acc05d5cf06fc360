"""What must hold before several processes share one site."""

import redis
from django.conf import settings
from django.core.management import CommandError


def check_redis(*, needed_by: str = "") -> None:
    if not settings.REDIS_URL:
        if needed_by:
            raise CommandError(
                f"{needed_by} needs REDIS_URL: without it, the moves that one process makes "
                "would never reach the pages that another serves."
            )
        return
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
            client.ping()
    except (TypeError, ValueError) as error:  # From an option after the "?".
        raise CommandError(f"REDIS_URL cannot be read: {error}") from error
    except redis.RedisError as error:
        raise CommandError(f"REDIS_URL does not answer: {error}") from error
