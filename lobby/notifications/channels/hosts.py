"""The operator's list of the hosts that push and webhook addresses may name."""

import re

from django.conf import settings

from games.core.i18n import Message, lazy
from lobby.notifications.models import Service

CHAT_HOSTS = {
    "discord.com": Service.DISCORD,
    "ptb.discord.com": Service.DISCORD,
    "canary.discord.com": Service.DISCORD,
    "discordapp.com": Service.DISCORD,
    "hooks.slack.com": Service.SLACK,
    "ntfy.sh": Service.NTFY,
}
PUSH_HOSTS = [
    "fcm.googleapis.com",
    "jmt17.google.com",  # Builds of Chromium other than Chrome.
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
]
KNOWN = "known"
MAX_ADDRESS_LENGTH = 2000

# Much narrower than a URL, so that no client can read another host out of it than we do.
_ORIGIN = r"(https?)://([a-z0-9.-]+)(?::([0-9]{1,5}))?"
_ADDRESS = re.compile(rf"{_ORIGIN}(/[\w.~!$&'()*+,;=:@%/?-]*)?", re.ASCII | re.IGNORECASE)
_ENTRY = re.compile(r"(?:(https?)://)?((?:\*\.)?[a-z0-9.-]+)(?::([0-9]{1,5}))?/?")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def listed() -> list[str]:
    own = [entry for entry in settings.NOTICE_HOSTS if entry != KNOWN]
    has_known = not own or KNOWN in settings.NOTICE_HOSTS
    return [*CHAT_HOSTS, *PUSH_HOSTS, *own] if has_known else own


def unreadable_entries() -> list[str]:
    return [entry for entry in settings.NOTICE_HOSTS if not _ENTRY.fullmatch(entry)]


def refusal(address: str) -> Message | None:
    """Why nothing may be sent to this address."""
    if len(address) > MAX_ADDRESS_LENGTH:
        return lazy("An address can have at most {most} characters.", most=MAX_ADDRESS_LENGTH)
    parsed = _ADDRESS.fullmatch(address)
    if parsed is None:
        return lazy("That is not a plain web address, such as https://ntfy.sh/my-topic.")
    scheme, host, port = _origin(parsed)
    for entry in filter(None, map(_ENTRY.fullmatch, listed())):
        its_scheme, its_host, its_port = _origin(entry)
        is_under = its_host.startswith("*.") and host.endswith(its_host[1:])
        if (host == its_host or is_under) and (scheme, port) == (its_scheme, its_port):
            return None
    origin = address[: parsed.end(3 if parsed[3] else 2)]
    return lazy(
        "This site does not send to {host}. Its operator keeps a list of hosts.", host=origin[:80]
    )


def _origin(parsed: re.Match[str]) -> tuple[str, str, int]:
    scheme = (parsed[1] or "https").lower()
    return scheme, parsed[2].lower(), int(parsed[3] or _DEFAULT_PORTS[scheme])
