"""Notices by mail, to a confirmed address only."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse

from lobby import mail
from lobby.accounts.models import Player
from lobby.notifications import unsubscribing
from lobby.notifications.channels.failures import Failure, Passing
from lobby.notifications.digest import Digest, absolute
from lobby.notifications.models import Channel, Destination


def address_of(player: Player) -> str:
    """Empty if no mail can go to this player."""
    if not settings.MAIL_IS_ON:
        return ""
    confirmed = EmailAddress.objects.filter(user=player, verified=True).order_by("-primary")
    return confirmed.values_list("email", flat=True).first() or ""


def mailbox_of(player: Player) -> Destination:
    return Destination.objects.get_or_create(player=player, channel=Channel.MAIL, address="")[0]


def send(destination: Destination, digest: Digest) -> None:
    try:
        mail.send(compose(destination.player, digest))
    except mail.RecipientRefused as error:
        raise Failure("The mail server refused mail to your address.") from error
    except mail.MailRefused as error:
        raise Failure("The site's mail server refused this message.") from error
    except mail.MailDeferred as error:
        raise Passing("The site's mail server is not taking mail just now.") from error


def compose(player: Player, digest: Digest) -> EmailMultiAlternatives:
    unsubscribe = absolute(reverse("unsubscribe", args=[unsubscribing.token_for(player)]))
    context = {
        "name": player.username,
        "digest": digest,
        "all_link": absolute(reverse("notices")),
        "settings_link": absolute(reverse("notice_settings")),
        "unsubscribe_link": unsubscribe,
    }
    message = EmailMultiAlternatives(
        subject=f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{digest.title}",
        body=render_to_string("notifications/mail/digest.txt", context),
        to=[address_of(player)],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    html = render_to_string("notifications/mail/digest.html", context)
    message.attach_alternative(html, "text/html")
    return message
