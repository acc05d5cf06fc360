"""Notices by mail, to a confirmed address only, and the link that stops them without signing in."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMultiAlternatives
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse

from games.core.i18n import _, lazy
from lobby import mail
from lobby.access import branding
from lobby.accounts.models import Player
from lobby.notifications.channels.exceptions import DeliveryError, TemporaryError
from lobby.notifications.digest import Digest, absolute
from lobby.notifications.models import Channel, Destination, Kind, Preferences, choice_of
from lobby.refusals import NotFound

_SALT = "notices.unsubscribe"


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
        raise DeliveryError(lazy("The mail server refused mail to your address.")) from error
    except mail.MailRefused as error:
        raise DeliveryError(lazy("The site's mail server refused this message.")) from error
    except mail.MailDeferred as error:
        raise TemporaryError(lazy("The site's mail server is not taking mail just now.")) from error


def compose(player: Player, digest: Digest) -> EmailMultiAlternatives:
    unsubscribe_link = absolute(reverse("unsubscribe", args=[unsubscribe_token(player)]))
    context = {
        "name": str(player),
        "digest": digest,
        "all_link": absolute(reverse("notices")),
        "settings_link": absolute(reverse("notice_settings")),
        "unsubscribe_link": unsubscribe_link,
    }
    text = render_to_string("notifications/mail/digest.txt", context)
    html = render_to_string("notifications/mail/digest.html", context)
    brand = branding.current()
    message = EmailMultiAlternatives(
        subject=brand.subject(digest.title),
        body=text,
        from_email=brand.sender,
        to=[address_of(player)],
        headers={
            "List-Unsubscribe": f"<{unsubscribe_link}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    message.attach_alternative(html, "text/html")
    return message


def unsubscribe_token(player: Player) -> str:
    return signing.Signer(salt=_SALT, sep=".").sign(str(player.pk))


def player_with_token(token: str) -> Player:
    try:
        return Player.objects.get(pk=signing.Signer(salt=_SALT, sep=".").unsign(token))
    except (signing.BadSignature, Player.DoesNotExist):
        raise NotFound(
            _("This link to unsubscribe is not whole. Sign in, and turn mail off in the settings.")
        ) from None


@transaction.atomic
def unsubscribe(player: Player) -> None:
    preferences, _ = Preferences.objects.select_for_update().get_or_create(player=player)
    all_mail = {choice_of(Channel.MAIL, kind) for kind in Kind}
    preferences.muted = sorted({*preferences.muted, *all_mail})
    preferences.save(update_fields=["muted"])
