"""The page on which a player says what to send, where and when."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from games.core.i18n import _, lazy
from lobby import limits
from lobby.accounts.sessions import member_of
from lobby.notifications import devices, outbox
from lobby.notifications.channels import mail, push
from lobby.notifications.forms import PreferencesForm, WebhookForm
from lobby.notifications.models import Channel, Destination, Kind, Preferences
from lobby.pages import done
from lobby.refusals import Conflict, NotFound

TESTS_A_MINUTE = 5
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@get_or_post
@login_required
def edit(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    form = PreferencesForm(Preferences.of(member_of(request)), request.POST)
    if not form.is_valid():
        return _page(request, form=form)
    form.save()
    outbox.look_again(member_of(request))
    messages.success(request, _("Saved."))
    return redirect("notice_settings")


@get_or_post
@login_required
def add_webhook(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = WebhookForm(member_of(request), request.POST)
        if not form.is_valid():
            return _page(request, webhook_form=form)
        form.save()
        messages.success(request, _("The webhook is added. Send a test to be sure of it."))
    return _back_to(Channel.WEBHOOK)


@require_POST
@login_required
def add_device(request: HttpRequest) -> HttpResponse:
    devices.subscribe(request, member_of(request), *_subscription(request))
    messages.success(request, _("Push is on for this device."))
    return done(request, "notice_settings")


@get_or_post
@never_cache
def renew_device(request: HttpRequest) -> HttpResponse:
    """For the service worker, which has no page from which to read the key or the CSRF token."""
    player = member_of(request)
    if request.method == "POST":
        devices.renew(request, player, *_subscription(request))
    elif device := devices.of_this_browser(request, player).first():
        known = {"endpoint": device.address, "is_stopped": device.is_stopped}
        return JsonResponse({**known, "key": push.public_key(), "csrf_token": get_token(request)})
    return HttpResponse(status=204)


@require_POST
@login_required
def remove(request: HttpRequest, destination_id: int) -> HttpResponse:
    destination = _own(request, destination_id)
    destination.delete()
    messages.success(request, _("{destination} is removed.", destination=destination))
    return _back_to(destination.channel)


@require_POST
@login_required
def send_test(request: HttpRequest, destination_id: int | None = None) -> HttpResponse:
    """At once, whatever the hour, so that the page can say how it went."""
    player = member_of(request)
    too_fast = lazy("Slow down: the limit is {count} test notices a minute.")
    limits.spend(too_fast, player.pk, TESTS_A_MINUTE, seconds=60)
    if destination_id is not None:
        destination = _own(request, destination_id)
    elif mail.address_of(player):
        destination = mail.mailbox_of(player)
    elif settings.MAIL_IS_ON:
        raise Conflict(_("Confirm your email address first."))
    else:
        raise Conflict(_("Mail is off on this site."))
    if failure := outbox.attempt(destination, []):
        messages.error(request, str(failure))
    else:
        messages.success(request, _("The test was sent."))
    return _back_to(destination.channel)


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058). The token is the proof.
@get_or_post
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, because scanners of mail follow every link."""
    player = mail.player_with_token(token)
    if request.method == "POST":
        mail.unsubscribe(player)
    context = {"name": str(player), "is_done": not _wants_mail(Preferences.of(player))}
    return render(request, "notifications/unsubscribe.html", context)


def _page(request: HttpRequest, **forms: PreferencesForm | WebhookForm) -> HttpResponse:
    player = member_of(request)
    preferences = Preferences.of(player)
    destinations = list(Destination.objects.filter(player=player))
    this_device = request.session.get(devices.SESSION_KEY)
    is_loopback = split_domain_port(request.get_host())[0] in LOOPBACK
    context = {
        "form": PreferencesForm(preferences),
        "webhook_form": WebhookForm(player),
        "channel_labels": Channel.labels,
        "destinations": {
            channel: [it for it in destinations if it.channel == channel]
            for channel in Channel.values
        },
        "mail_address": mail.address_of(player),
        "wants_mail": _wants_mail(preferences),
        "this_device": next((it for it in destinations if it.pk == this_device), None),
        "push_key": push.public_key(),
        "can_push": is_loopback or request.is_secure() or settings.SITE_URL.startswith("https:"),
        **forms,
    }
    return render(request, "notifications/settings.html", context)


def _subscription(request: HttpRequest) -> tuple[str, dict[str, str]]:
    keys = {name: request.POST.get(name, "") for name in ("p256dh", "auth")}
    return request.POST.get("endpoint", ""), keys


def _wants_mail(preferences: Preferences) -> bool:
    return any(preferences.wants(Channel.MAIL, kind) for kind in Kind)


def _own(request: HttpRequest, destination_id: int) -> Destination:
    own = Destination.objects.filter(player=member_of(request)).exclude(channel=Channel.MAIL)
    if destination := own.filter(pk=destination_id).first():
        return destination
    raise NotFound(_("That device or webhook has been removed."))


def _back_to(channel: str) -> HttpResponse:
    return redirect(f"{reverse('notice_settings')}#{channel}")
