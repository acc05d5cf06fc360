"""Account mail is sent as due work, so a slow mail server neither delays a page nor shows,
by that delay, which addresses have accounts."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.db import transaction
from django.utils import timezone

from lobby import mail
from lobby.access import branding
from lobby.accounts.models import QueuedEmail
from lobby.connections import release_connection
from lobby.work.tasks import Lane, Task

SEND_EMAIL = Task("send_letter", Lane("email", threads=2, lease=timedelta(minutes=2)))
GIVE_UP_AFTER = timedelta(days=1)


@transaction.atomic
def post(message: EmailMessage) -> None:
    if not settings.MAIL_IS_ON:
        return
    html = "".join(content for content, _ in getattr(message, "alternatives", []))
    for address in message.to:
        email = QueuedEmail.objects.create(
            to=address, subject=str(message.subject), text=str(message.body), html=html
        )
        SEND_EMAIL.schedule(email.pk)


def send(email_id: str) -> None:
    for email in QueuedEmail.objects.filter(pk=email_id):
        if timezone.now() - email.written_at < GIVE_UP_AFTER:
            sender = branding.current().sender
            message = EmailMultiAlternatives(email.subject, email.text, sender, [email.to])
            if email.html:
                message.attach_alternative(email.html, "text/html")
            release_connection()
            with suppress(mail.MailRefused):  # Any other failure has the job tried again.
                mail.send(message)
        email.delete()
