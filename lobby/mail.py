"""Hands a message to the mail server once, and says what a refusal means."""

import logging
import re
import smtplib
import time
from typing import Any

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp

logger = logging.getLogger(__name__)

# With EMAIL_TIMEOUT for connecting, these must fit in the lease of a job that sends mail.
SECONDS_TO_HAND_OVER = 40.0
SECONDS_TO_ACCEPT = 60.0

_START_MAIL_INPUT = 354
# Servers often refuse a sender or a quota only at RCPT or DATA, so the reply itself has to tell.
# The dotted numbers are RFC 3463's, which not every server gives.
_SENDER = re.compile(r"sender|send ?as|\b5\.1\.[78]\b")
_RECIPIENT = re.compile(r"\b5\.(1\.([1236]|10)|2\.1)\b")
_CONTENT = re.compile(r"\b5\.(6\.\d+|3\.4)\b|as spam|virus")
_SITE = re.compile(
    r"^53\d|\b5\.(4\.5|7\.\d+)\b|relay|authenti|verified|from address|block|blacklist"
    r"|quota|limit|exceed|too many|try again"
)


class MailDeferred(Exception):
    """The server is down, over a quota or will not serve this site. The mail should wait."""


class MailRefused(Exception):
    """Sending this message again would not help."""


class RecipientRefused(MailRefused):
    """The address is at fault."""


def send(message: EmailMessage) -> None:
    """For a message with one recipient."""
    try:
        message.send()
    except OSError as error:  # smtplib's errors are among these.
        failure = _failure(error)
        logger.warning("The mail server did not take a message: %s", failure)
        raise failure from error


def _failure(error: OSError) -> MailDeferred | MailRefused:
    said: bytes | str
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, said)] = error.recipients.values()
    elif isinstance(error, smtplib.SMTPResponseException):
        code, said = error.smtp_code, error.smtp_error
    else:
        return MailDeferred(repr(error))
    text = said if isinstance(said, str) else said.decode(errors="replace")
    reply = " ".join([str(code), *text.split()])
    words = " ".join(word for word in reply.lower().split() if "@" not in word)
    is_at_rcpt = isinstance(error, smtplib.SMTPRecipientsRefused)
    is_at_data = isinstance(error, smtplib.SMTPDataError)
    if code < 500 or not (is_at_rcpt or is_at_data) or _SENDER.search(words):
        return MailDeferred(reply)
    if _RECIPIENT.search(words):
        return RecipientRefused(reply)
    if is_at_data and _CONTENT.search(words):
        return MailRefused(reply)
    if _SITE.search(words):
        return MailDeferred(reply)
    return RecipientRefused(reply) if is_at_rcpt else MailRefused(reply)


class _SMTP(smtplib.SMTP):
    """Limits the whole exchange, not each step, and waits apart for the answer to the message."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._deadline = time.monotonic() + SECONDS_TO_HAND_OVER
        self._last_code = 0
        super().__init__(*args, **kwargs)

    def getreply(self) -> tuple[int, bytes]:
        has_message = self._last_code == _START_MAIL_INPUT
        if has_message:
            self._deadline = time.monotonic() + SECONDS_TO_ACCEPT
        self._limit_the_wait()
        try:
            self._last_code, text = super().getreply()
        except smtplib.SMTPServerDisconnected as error:
            if not (has_message and isinstance(error.__context__, TimeoutError)):
                raise
            # Such a server delivers it all the same, so a retry would be a copy (RFC 1047).
            logger.warning("The mail server has a message but did not answer. It counts as sent.")
            return 250, b""
        self._limit_the_wait()  # For the next write.
        return self._last_code, text

    def _limit_the_wait(self) -> None:
        if self.sock:
            self.sock.settimeout(max(self._deadline - time.monotonic(), 0.001))


class _SMTPOverSSL(_SMTP, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SMTPOverSSL if self.use_ssl else _SMTP
