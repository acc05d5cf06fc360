"""Chat webhooks. Each service gets its own form, in which a player's words can only be words."""

import base64
import html
import re

import msgspec

from games.core.i18n import _, ngettext
from lobby.access import branding
from lobby.notifications.channels import posting
from lobby.notifications.digest import Digest, Line
from lobby.notifications.models import Destination, Service

Request = tuple[bytes, dict[str, str]]

DISCORD_MAX_CHARACTERS = 2000
DISCORD_SUPPRESS_EMBEDS = 1 << 2
NTFY_MAX_BYTES = 4095  # From 4096 on, ntfy makes the message an attachment.

PATHS = {
    Service.DISCORD: re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+"),
    Service.SLACK: re.compile(r"/(services|hooks)/[\w/-]+"),
    Service.NTFY: re.compile(r"(/[\w-]+)*/[\w-]{1,64}"),
}
EXAMPLES = {
    Service.DISCORD: "https://discord.com/api/webhooks/123/token",
    Service.SLACK: "https://hooks.slack.com/services/T000/B000/token",
    Service.NTFY: "https://ntfy.sh/my-topic",
}


def send(destination: Destination, digest: Digest) -> None:
    form = {Service.DISCORD: _discord, Service.SLACK: _slack, Service.NTFY: _ntfy}
    request = form[Service(destination.service)](digest, str(destination.player))
    address = destination.address
    if destination.service == Service.DISCORD:
        # The address that Discord hands out means version 6, whose Retry-After is in milliseconds.
        address = re.sub(r"/api(/v\d+)?/webhooks/", "/api/v10/webhooks/", address, count=1)
    posting.post(address, *request)


def _heading(name: str) -> str:
    """Discord and Slack show the webhook's own name above it."""
    return _site_and(name) if branding.current().own_name else _("For {name}", name=name)


def _site_and(name: str) -> str:
    return _("{site}, for {name}", site=branding.current().name, name=name)


def _discord(digest: Digest, name: str) -> Request:
    def write(line: Line) -> str:
        return f"{_for_discord(line.brief)} <{line.link}>"

    def content(digest: Digest) -> str:
        heading = _for_discord(_heading(name))
        return f"**{heading}**\n{digest.as_text(write)}"

    def fits(digest: Digest) -> bool:
        return len(content(digest).encode("utf-16-le")) // 2 <= DISCORD_MAX_CHARACTERS

    return _json(
        content=content(digest.cut_until(fits)),
        allowed_mentions={"parse": []},
        flags=DISCORD_SUPPRESS_EMBEDS,
    )


def _for_discord(text: str) -> str:
    return _without_mentions(re.sub(r"[\\*_~`|<>\[\]#:-]", r"\\\g<0>", text))


def _slack(digest: Digest, name: str) -> Request:
    def words(text: str) -> dict[str, object]:
        plain = {"type": "plain_text", "text": _for_slack(text), "emoji": False}
        return {"type": "section", "text": plain}

    def link(url: str, label: str) -> dict[str, object]:
        markup = {
            "type": "mrkdwn",
            "text": f"<{_for_slack(url)}|{_for_slack(label)}>",
            "verbatim": True,
        }
        return {"type": "context", "elements": [markup]}

    blocks = [words(_heading(name))]
    for line in digest.lines:
        blocks += [words(line.brief), link(line.link, line.action)]
    if digest.more:
        more = ngettext("And {count} more", "And {count} more", digest.more)
        blocks.append(link(digest.link, more))
    return _json(text=_for_slack(digest.title), mrkdwn=False, blocks=blocks, unfurl_links=False)


def _for_slack(text: str) -> str:
    return _without_mentions(html.escape(text, quote=False))


def _ntfy(digest: Digest, name: str) -> Request:
    def body(digest: Digest) -> bytes:
        return digest.as_text(lambda line: line.brief).encode()

    return body(digest.cut_until(lambda it: len(body(it)) <= NTFY_MAX_BYTES)), {
        "Content-Type": "text/plain; charset=utf-8",
        "Title": _for_header(_site_and(name)),
        "Click": digest.link,
        "Priority": "high" if digest.is_urgent else "default",
    }


def _for_header(text: str) -> str:
    """A header is ASCII. ntfy reads the encoded words of RFC 2047."""
    return text if text.isascii() else f"=?UTF-8?B?{base64.b64encode(text.encode()).decode()}?="


def _without_mentions(text: str) -> str:
    return text.replace("@", "@\N{ZERO WIDTH SPACE}")


def _json(**fields: object) -> Request:
    return msgspec.json.encode(fields), {"Content-Type": "application/json"}
