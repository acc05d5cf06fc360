"""Sends a test letter at once, and says in plain words why it failed."""

import smtplib
import socket
import ssl
from dataclasses import dataclass

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string

from games.core.i18n import _
from lobby import mail
from lobby.access import branding
from lobby.connections import release_connection


@dataclass(frozen=True)
class Failure:
    cause: str
    reply: str
    """In the mail server's or the system's own words."""


def send_test(address: str) -> Failure | None:
    brand = branding.current()
    text = _("This is a test. {site} can send mail.", site=brand.name)
    letter = EmailMultiAlternatives(brand.subject(_("Test letter")), text, brand.sender, [address])
    letter.attach_alternative(render_to_string("club/mail/test.html", {"text": text}), "text/html")
    release_connection()
    try:
        mail.send(letter)
    except (mail.MailDeferred, mail.MailRefused) as failure:
        return Failure(_cause(failure), str(failure))
    return None


def _cause(failure: Exception) -> str:
    server = f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
    if isinstance(failure, mail.RecipientRefused):
        return _("The mail server refused that address.")
    match failure.__cause__:
        case smtplib.SMTPAuthenticationError():
            return _("The mail server refused the user name or the password in EMAIL_URL.")
        case smtplib.SMTPSenderRefused():
            return _("The mail server refused the sender. Check EMAIL_FROM, and the login.")
        case ssl.SSLError() | smtplib.SMTPNotSupportedError():
            return _(
                "{server} does not offer the encryption or the login that EMAIL_URL asks for, "
                "or its certificate is not valid.",
                server=server,
            )
        case smtplib.SMTPResponseException() | smtplib.SMTPRecipientsRefused():
            return _("The mail server would not take the letter.")
        case socket.gaierror():
            return _("There is no server called {server}. Check EMAIL_URL.", server=server)
    return _("No mail server answers at {server}. Check EMAIL_URL, and the port.", server=server)
