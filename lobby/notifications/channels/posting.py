"""The one HTTP request of push and webhooks, and what its answer means."""

import asyncio
import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from games.core.i18n import lazy
from lobby.notifications.channels import hosts
from lobby.notifications.channels.exceptions import (
    AddressForbidden,
    AddressGone,
    DeliveryError,
    TemporaryError,
)

SECONDS_IN_ALL = 10.0
SHORTEST_WAIT, LONGEST_WAIT = timedelta(seconds=1), timedelta(days=1)


def post(address: str, body: bytes, headers: Mapping[str, str]) -> None:
    if why := hosts.refusal(address):
        raise AddressForbidden(why)
    status, retry_after = asyncio.run(_exchange(address, body, headers))
    if status in (404, 410):
        raise AddressGone(
            lazy("The service says that this address no longer exists ({status}).", status=status)
        )
    if status in (401, 403):
        raise AddressForbidden(
            lazy("The service does not let us send to this address ({status}).", status=status)
        )
    if status in (406, 408, 429) or status >= 500:  # Windows' push service throttles with 406.
        raise TemporaryError(
            lazy("The service is busy or down ({status}).", status=status), _wait(retry_after)
        )
    if 300 <= status < 400:
        raise DeliveryError(
            lazy(
                "The service sent us elsewhere ({status}), and we follow no redirect.",
                status=status,
            )
        )
    if not 200 <= status < 300:
        raise DeliveryError(lazy("The service refused the message ({status}).", status=status))


async def _exchange(address: str, body: bytes, headers: Mapping[str, str]) -> tuple[int, str]:
    """aiohttp limits the time of the whole exchange, and so outlasts an answer that drips."""
    import aiohttp  # It is slow to load, and many sites never post.
    from yarl import URL

    agent = {"User-Agent": f"Tabletop (+{settings.SITE_URL})"}
    timeout = aiohttp.ClientTimeout(total=SECONDS_IN_ALL)
    try:
        async with aiohttp.ClientSession(timeout=timeout, headers=agent) as session:
            url = URL(address, encoded=True)  # A push service's tokens must not be quoted anew.
            async with session.post(url, data=body, headers=headers, allow_redirects=False) as got:
                return got.status, got.headers.get("Retry-After", "")  # The body is never read.
    except TimeoutError:
        raise TemporaryError(lazy("The service did not answer in time.")) from None
    except (aiohttp.ClientError, ValueError):
        raise TemporaryError(lazy("The service cannot be reached.")) from None


def _wait(retry_after: str) -> timedelta | None:
    if re.fullmatch(r"[0-9]{1,10}(\.[0-9]+)?", retry_after):
        wait = timedelta(seconds=float(retry_after))
    elif stamp := parse_http_date_safe(retry_after):
        wait = datetime.fromtimestamp(stamp, UTC) - timezone.now()
    else:
        return None
    return min(max(wait, SHORTEST_WAIT), LONGEST_WAIT)
