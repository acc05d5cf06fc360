import json
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode

from lobby.notifications import outbox
from lobby.notifications.channels import push
from lobby.notifications.digest import Digest
from lobby.notifications.models import Destination, Kind
from lobby.notifications.notices import notify
from tests import cast
from tests.lobby.notifications.outside import Browser

RENEW = "/notices/devices/renew/"
ANDROID = "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36"


def subscribe(client, subscription):
    headers = {"HX-Request": "true", "User-Agent": ANDROID}
    return client.post("/notices/devices/", subscription, headers=headers)


@pytest.fixture
def client(ada):
    return cast.client_of(ada)


@pytest.fixture
def phone(client, service):
    browser = Browser(f"{service.url}/send/a:b?token=x%2By%3D")
    assert subscribe(client, browser.subscription).status_code == 204
    return browser


def test_a_turn_is_pushed_for_that_browser_to_decrypt(
    ada, ben, start, pass_minutes, service, phone, settings
):
    match = start(ada, ben)
    pass_minutes(2)
    [request] = service.take()
    shown = phone.decrypt(request)
    assert shown["title"] == "It is your turn in Whot with Ben"
    assert shown["body"] == "23 hours, 58 minutes left."
    assert shown["url"] == f"{settings.SITE_URL}/matches/{match}/"
    assert request.path == "/send/a:b?token=x%2By%3D"
    assert request.headers["Content-Encoding"] == "aes128gcm"
    assert request.headers["TTL"] == str(86400 - 120)
    assert request.headers["Urgency"] == "normal"


@pytest.mark.parametrize("own_key", [None, "an operator's own phrase"])
def test_a_push_is_signed_with_the_key_that_browsers_are_given(
    client, service, phone, settings, own_key
):
    settings.SITE_URL = "https://games.example.org:8443"
    settings.PUSH_KEY = own_key or settings.PUSH_KEY
    client.post(f"/notices/to/{Destination.objects.get().pk}/test/")
    [request] = service.take()
    token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", request.headers["Authorization"]).groups()
    assert f'data-key="{key}"' in client.get("/notices/settings/").text

    header, claims, signature = map(urlsafe_base64_decode, token.split("."))
    public = ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_base64_decode(key)
    )
    pair = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
    signed = token.rpartition(".")[0].encode()
    public.verify(utils.encode_dss_signature(*pair), signed, ec.ECDSA(hashes.SHA256()))
    claims = json.loads(claims)
    assert json.loads(header)["alg"] == "ES256"
    assert (claims["aud"], claims["sub"]) == (service.url, settings.SITE_URL)
    assert 0 < claims["exp"] - timezone.now().timestamp() <= 24 * 3600


def test_a_long_digest_is_cut_to_what_every_push_service_takes(ada, wait, service, phone):
    for _ in range(30):
        notify(ada, Kind.INVITATION, "🎲" * 1000)
    wait(minutes=1)
    [request] = service.take()
    assert len(request.body) <= 4096
    assert phone.decrypt(request)["body"].endswith("And 27 more.")


def test_a_push_just_past_its_deadline_still_has_a_time_to_live(service, phone):
    late = replace(Digest.for_test(), expires_at=timezone.now() - timedelta(seconds=1))
    push.send(Destination.objects.get(), late)
    assert [request.headers["TTL"] for request in service.take()] == ["60"]


@pytest.mark.parametrize("status", [404, 410])
def test_nothing_more_goes_to_a_lapsed_subscription(ada, pass_minutes, service, phone, status):
    service.answers = [(status, {})]
    for _ in range(2):
        notify(ada, Kind.INVITATION, "Come and play.")
        pass_minutes(3)
    assert len(service.take()) == 1


@pytest.mark.parametrize("status", [201, 403, 410])
def test_a_browser_renews_its_subscription_even_after_the_old_one_failed(
    ada, client, pass_minutes, service, phone, status
):
    service.answers = [(status, {})]
    notify(ada, Kind.INVITATION, "Come and play.")
    pass_minutes(1)
    service.take()
    known = client.get(RENEW).json()
    assert known["endpoint"] == phone.subscription["endpoint"]
    assert known["is_stopped"] == (status != 201)

    renewed = Browser(f"{service.url}/renewed")
    assert client.post(RENEW, renewed.subscription).status_code == 204
    notify(ada, Kind.INVITATION, "Again?")
    pass_minutes(3)
    [request] = service.take()
    assert (request.path, renewed.decrypt(request)["title"]) == ("/renewed", "Again?")


def test_a_late_refusal_of_the_old_subscription_leaves_the_new_one_on(client, service, phone):
    old = Destination.objects.get()
    client.post(RENEW, Browser(f"{service.url}/renewed").subscription)
    service.answers = [(410, {})]
    assert outbox.attempt(old, [])
    assert not Destination.objects.get().is_stopped


def test_a_device_that_was_removed_does_not_renew_itself(ada, client, service, phone):
    cast.client_of(ada).post(f"/notices/to/{Destination.objects.get().pk}/remove/")
    assert client.get(RENEW).status_code == 204
    client.post(RENEW, Browser(f"{service.url}/renewed").subscription)
    assert not Destination.objects.exists()


def test_a_renewal_must_name_a_listed_host_too(client, phone):
    assert client.post(RENEW, Browser("https://push.invalid/1").subscription).status_code == 422
    assert Destination.objects.get().address == phone.subscription["endpoint"]


def test_lapsed_devices_make_room_for_a_new_one(ada, service):
    for number in range(10):
        subscribe(cast.client_of(ada), Browser(f"{service.url}/{number}").subscription)
    Destination.objects.filter(address=f"{service.url}/3").update(is_stopped=True)
    answer = subscribe(cast.client_of(ada), Browser(f"{service.url}/new").subscription)
    assert answer.status_code == 204
    assert [it.is_stopped for it in Destination.objects.all()] == [False] * 10


@pytest.mark.parametrize("status", [429, 406])  # The second is Windows' word for it.
def test_a_busy_push_service_is_asked_again_when_it_says(ada, wait, service, phone, status):
    service.answers = [(status, {"Retry-After": "600"})]
    notify(ada, Kind.INVITATION, "Come and play.")
    wait(minutes=1)
    wait(seconds=599)
    assert len(service.take()) == 1
    wait(seconds=1)
    assert [phone.decrypt(request)["title"] for request in service.take()] == ["Come and play"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"endpoint": "https://push.invalid/1"}, "does not send to https://push.invalid."),
        ({"endpoint": ""}, "not a plain web address"),
        ({"p256dh": "B" + "A" * 86}, "keys cannot be read"),
        ({"auth": "short"}, "keys cannot be read"),
        ({"auth": "\0é"}, "keys cannot be read"),
    ],
)
def test_a_bad_subscription_is_refused_with_the_reason(client, service, change, why):
    answer = subscribe(client, Browser(f"{service.url}/1").subscription | change)
    assert answer.status_code == 422
    assert why in answer.text
    assert not Destination.objects.exists()


def test_a_browser_belongs_to_whoever_subscribed_last(ben, phone):
    subscribe(cast.client_of(ben), phone.subscription)
    assert [(it.player, str(it)) for it in Destination.objects.all()] == [
        (ben, "Chrome on Android")
    ]


def test_signing_out_ends_push_to_that_browser_alone(ada, client, service, phone):
    subscribe(cast.client_of(ada), Browser(f"{service.url}/laptop").subscription)
    client.post("/accounts/logout/")
    assert [it.address for it in Destination.objects.all()] == [f"{service.url}/laptop"]


def test_an_eleventh_device_is_refused(ada, service):
    answers = [
        subscribe(cast.client_of(ada), Browser(f"{service.url}/{number}").subscription)
        for number in range(11)
    ]
    assert [answer.status_code for answer in answers] == [204] * 10 + [422]


@pytest.mark.parametrize(
    ("host", "is_secure", "is_offered"),
    [("localhost", False, True), ("testserver", True, True), ("testserver", False, False)],
)
def test_push_is_offered_only_over_https_or_on_localhost(client, host, is_secure, is_offered):
    page = client.get("/notices/settings/", secure=is_secure, headers={"Host": host}).text
    assert ("Turn on for this device" in page) == is_offered
    assert ("only over HTTPS or on localhost" in page) != is_offered
