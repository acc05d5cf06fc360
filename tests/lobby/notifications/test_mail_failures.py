"""Both kinds of mail, against a server that refuses or is slow."""

import ssl
import subprocess

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from lobby import mail
from lobby.notifications.models import Destination, Kind
from lobby.notifications.notices import notify
from lobby.work.models import Job
from lobby.work.tasks import handlers
from tabletop import environment
from tests import cast
from tests.smtp import MailServer, give_address

FOR_NOW = [
    ("MAIL", "550 No"),
    ("RCPT", "450 Greylisted"),
    ("RCPT", "553 5.7.1 <site@example.org>: Sender address rejected: not owned by user"),
    ("RCPT", "550 5.1.1 <site@example.org>: Sender address rejected: User unknown"),
    ("RCPT", "550 Sender verify failed"),
    ("RCPT", "550 relay not permitted"),
    ("RCPT", "530 Must issue a STARTTLS command first"),
    ("RCPT", "554 5.7.1 <ada@example.org>: Recipient address rejected: Access denied"),
    ("RCPT", "550 <ada@example.org>: Recipient address rejected: Sending Quota Exceeded"),
    ("DATA", "451 Local error"),
    ("DATA", "550 5.4.5 Daily user sending quota exceeded"),
    ("DATA", "554 Message rejected: Email address is not verified"),
]
FOR_GOOD = [
    ("RCPT", "550 No such user", "your address"),
    ("RCPT", "550 <sender@relay.example.org>: no such user", "your address"),
    ("RCPT", "550 5.1.1 User unknown in relay recipient table", "your address"),
    ("DATA", "550 5.1.1 User unknown", "your address"),
    ("DATA", "554 5.7.1 Rejected as spam", "this message"),
    ("DATA", "552 5.3.4 Message exceeds the size limit", "this message"),
    ("DATA", "550 Rejected", "this message"),
]


@pytest.fixture(autouse=True)
def _ada_has_an_address(ada):
    give_address(ada)


@pytest.fixture(params=["notice", "account"])
def try_to_mail(request, ada, smtp, pass_minutes):
    def try_to_mail():
        if request.param == "notice":
            notify(ada, Kind.INVITATION, "Come and play.")
        else:
            Client().post("/accounts/password/reset/", {"email": "ada@example.org"})
        pass_minutes(5)

    return try_to_mail


@pytest.mark.parametrize(("command", "reply"), FOR_NOW)
def test_mail_waits_out_the_sites_own_trouble(try_to_mail, smtp, wait, command, reply):
    smtp.refuses_at, smtp.refusal = command, reply
    try_to_mail()
    assert not Destination.objects.filter(last_failure__contains="your address").exists()
    smtp.refusal = None
    wait(hours=1)
    assert len(smtp.take()) == 1


@pytest.mark.parametrize(("command", "reply", "blamed"), FOR_GOOD)
def test_mail_that_can_never_go_is_not_tried_again(try_to_mail, smtp, wait, command, reply, blamed):
    smtp.refuses_at, smtp.refusal = command, reply
    try_to_mail()
    assert not Destination.objects.exclude(last_failure__contains=blamed).exists()
    smtp.refusal = None
    wait(hours=1)
    assert smtp.take() == []
    assert not Job.objects.filter(kind__startswith="send_").exists()


def test_the_operator_is_told_what_the_server_said(try_to_mail, smtp, caplog):
    smtp.refusal = "550 Sender verify failed"
    try_to_mail()
    assert "550 Sender verify failed" in caplog.text


@pytest.mark.parametrize("command", ["RCPT", "DATA"])
def test_a_slow_server_gets_one_copy(try_to_mail, smtp, wait, settings, command):
    settings.EMAIL_TIMEOUT, smtp.delays = 0.2, {command: 0.3}
    try_to_mail()
    wait(hours=1)
    assert len(smtp.take()) == 1


def test_a_server_that_has_the_message_and_never_answers_gets_no_second(
    try_to_mail, smtp, wait, monkeypatch
):
    monkeypatch.setattr(mail, "SECONDS_TO_ACCEPT", 0.05)
    smtp.delays = {"DATA": 600}
    try_to_mail()
    wait(hours=1)
    assert len(smtp.take()) == 1


def test_a_server_that_hangs_before_it_has_the_message_is_tried_again(ada, smtp, monkeypatch):
    monkeypatch.setattr(mail, "SECONDS_TO_HAND_OVER", 0.2)
    smtp.delays = {"RCPT": 600}
    page = cast.client_of(ada).post("/notices/mail/test/", follow=True)
    assert "is not taking mail just now" in page.text
    assert Destination.objects.get().not_before


@pytest.mark.parametrize("kind", ["send_letter", "send_notices"])
def test_a_send_ends_before_another_worker_may_take_its_job(settings, kind):
    task, _ = handlers[kind]
    longest = settings.EMAIL_TIMEOUT + mail.SECONDS_TO_HAND_OVER + mail.SECONDS_TO_ACCEPT
    assert longest < task.lane.lease.total_seconds()


@pytest.mark.parametrize(
    ("scheme", "option"), [("smtp+ssl", "ssl_context"), ("smtp+tls", "tls_context")]
)
def test_mail_goes_over_tls(settings, monkeypatch, tmp_path, scheme, option):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -nodes -newkey ed25519 -subj /CN=test -addext"
    names = ["subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *names], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with MailServer(**{option: context}) as server:
        monkeypatch.setenv("EMAIL_URL", f"{scheme}://127.0.0.1:{server.port}")
        for name, value in environment.mail().items():
            setattr(settings, name, value)
        mail.send(EmailMessage("Hello", "Ada", to=["ada@example.org"]))
        assert len(server.take()) == 1
