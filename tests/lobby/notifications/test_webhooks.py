import pytest

from lobby.notifications.channels import hosts
from lobby.notifications.forms import WebhookForm
from lobby.notifications.models import Destination, Kind
from lobby.notifications.notices import notify
from tests import cast

LOUD = "@everyone <!channel> <@12> **_x_** [a](https://example.org) & more\r\nTitle: no"


@pytest.fixture
def sent(ada, wait, service, settings):
    """The one request that these invitations make."""
    settings.SITE_URL = "https://games.example.org"

    def sent(to, *texts):
        service.hook(ada, to)
        for text in texts:
            notify(ada, Kind.INVITATION, text, "/matches/abc/")
        wait(minutes=1)
        [request] = service.take()
        return request

    return sent


def test_discord_gets_no_markup_and_may_mention_nobody(sent):
    request = sent("discord", LOUD)
    assert request.headers["Content-Type"] == "application/json"
    assert request.json == {
        "content": "**For Ada**\n@\u200beveryone \\<!channel\\> \\<@\u200b12\\> "
        r"\*\*\_x\_\*\* \[a\](https\://example.org) & more Title\: no "
        "<https://games.example.org/matches/abc/>",
        "allowed_mentions": {"parse": []},
        "flags": 4,
    }


def test_slack_gets_words_as_plain_text_and_only_our_link_as_markup(sent):
    message = sent("slack", LOUD).json
    _, words, link = message["blocks"]
    assert words["text"]["type"] == "plain_text"
    for text in (message["text"], words["text"]["text"]):
        assert text.startswith("@\u200beveryone &lt;!channel&gt; &lt;@\u200b12&gt;")
    assert message["mrkdwn"] is False
    assert link["elements"][0]["text"] == "<https://games.example.org/matches/abc/|Open>"


def test_ntfy_gets_words_in_the_body_alone(sent):
    request = sent("ntfy", LOUD)
    assert request.body.decode() == LOUD.replace("\r\n", " ")
    assert request.headers.get_all("Title") == ["Tabletop, for Ada"]
    assert request.headers["Click"] == "https://games.example.org/matches/abc/"


@pytest.mark.parametrize("text", ["*" * 5000, "🎲" * 5000], ids=["escaped", "wide"])
def test_a_long_digest_fits_discord(sent, text):
    content = sent("discord", *[text] * 30).json["content"]
    assert len(content.encode("utf-16-le")) // 2 <= 2000
    assert content.endswith("And 27 more.")


def test_a_long_digest_fits_slack(sent):
    blocks = sent("slack", *["&" * 5000] * 60).json["blocks"]
    assert len(blocks) <= 50
    assert max(len(block["text"]["text"]) for block in blocks if "text" in block) <= 3000


def test_a_name_in_another_script_is_encoded_for_ntfys_header(sent, ada):
    ada.username = "Zoë"
    ada.save()
    assert sent("ntfy", "Hello").headers["Title"] == "=?UTF-8?B?VGFibGV0b3AsIGZvciBab8Or?="


def test_a_long_digest_fits_ntfy(sent):
    assert 3000 < len(sent("ntfy", *["🎲" * 5000] * 30).body) < 4096


@pytest.mark.parametrize(
    ("typed", "address", "service"),
    [
        (" NTFY.sh/My-topic/ \r\n", "https://ntfy.sh/My-topic", "ntfy"),
        ("\ufeffHTTPS://ntfy.sh/t?auth=abc", "https://ntfy.sh/t?auth=abc", "ntfy"),
        ("https://discord.com/api/webhooks/1/a_B-c?thread_id=2", None, "discord"),
        ("https://hooks.slack.com/services/T1/B1/x", None, "slack"),
    ],
)
def test_an_address_is_read_as_people_paste_it(ada, settings, typed, address, service):
    settings.NOTICE_HOSTS = []
    form = WebhookForm(ada, {"address": typed})
    assert form.errors == {}
    assert form.cleaned_data == {"address": address or typed, "service": service}


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("https://discord.com/channels/1/2", "An address for Discord looks like"),
        ("https://ntfy.sh", "An address for ntfy looks like"),
        ("https://fcm.googleapis.com/x", "cannot tell which chat service"),
        ("https://chat.invalid/x", "does not send to https://chat.invalid."),
        ("ntfy.sh/" + "a" * 2000, "at most 2000 characters"),
        ("ntfy.sh/a\0", "Null characters"),
    ],
)
def test_a_wrong_address_is_refused_with_the_reason(ada, settings, typed, why):
    settings.NOTICE_HOSTS = []
    assert why in WebhookForm(ada, {"address": typed}).errors["address"][0]


@pytest.mark.parametrize(
    ("entries", "address", "is_allowed"),
    [
        ("", "https://ntfy.sh:443/a", True),
        ("", "https://web.push.apple.com/a", True),
        ("", "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb", True),
        ("", "http://ntfy.sh/a", False),
        ("", "https://ntfy.sh:8443/a", False),
        ("", "https://ntfy.sh.invalid/a", False),
        ("", "https://ntfy.sh@other.invalid/a", False),
        ("", "https://other.invalid\\@ntfy.sh/a", False),
        ("", "https://other.invalid#@ntfy.sh/a", False),
        ("", "https://ntfy.sh/a\r\nHost: other.invalid", False),
        ("", "https://ntfy.ſh/a", False),
        ("own.invalid", "https://own.invalid/a", True),
        ("own.invalid", "https://ntfy.sh/a", False),
        ("known own.invalid", "https://ntfy.sh/a", True),
        ("*.own.invalid", "https://a.own.invalid/a", True),
        ("*.own.invalid", "https://shown.invalid/a", False),
        ("http://own.invalid:8080", "http://own.invalid:8080/a", True),
        ("http://own.invalid:8080", "http://own.invalid:8081/a", False),
    ],
)
def test_only_what_the_operator_lists_is_allowed(settings, entries, address, is_allowed):
    settings.NOTICE_HOSTS = entries.split()
    assert (hosts.refusal(address) is None) == is_allowed


def test_a_player_adds_tests_and_removes_a_webhook(ada, service):
    client = cast.client_of(ada)
    form = {"address": f"{service.url}/secret-topic", "service": "ntfy"}
    for _ in range(2):
        page = client.post("/notices/webhooks/", form, follow=True).text
    assert "secret-topic" not in page
    hook = Destination.objects.get()
    assert "The test was sent." in client.post(f"/notices/to/{hook.pk}/test/", follow=True).text
    assert [request.path for request in service.take()] == ["/secret-topic"]
    client.post(f"/notices/to/{hook.pk}/remove/")
    assert not Destination.objects.exists()


def test_a_fourth_webhook_is_refused(ada, service):
    for name in ("discord", "slack", "ntfy"):
        service.hook(ada, name)
    form = {"address": f"{service.url}/fourth", "service": "ntfy"}
    assert "You can have 3 webhooks." in cast.client_of(ada).post("/notices/webhooks/", form).text


def test_a_failed_test_says_why_and_a_good_one_starts_the_webhook_again(ada, service):
    client, hook = cast.client_of(ada), service.hook(ada)
    service.answers = [(404, {})]
    assert "no longer exists (404)" in client.post(f"/notices/to/{hook.pk}/test/", follow=True).text
    assert "Notices to ntfy have stopped." in client.get("/notices/").text
    client.post(f"/notices/to/{hook.pk}/test/")
    assert not Destination.objects.get().is_stopped


def test_tests_are_limited_to_five_a_minute(ada, service, wait):
    client, hook = cast.client_of(ada), service.hook(ada)
    statuses = [client.post(f"/notices/to/{hook.pk}/test/").status_code for _ in range(6)]
    assert (statuses[-1], len(service.take())) == (429, 5)


@pytest.mark.parametrize("action", ["test", "remove"])
def test_nobody_can_use_anothers_webhook(ada, ben, service, action):
    hook = service.hook(ada)
    assert cast.client_of(ben).post(f"/notices/to/{hook.pk}/{action}/").status_code == 404
    assert (service.take(), Destination.objects.count()) == ([], 1)


@pytest.mark.parametrize("api", ["/api", "/api/v6", "/api/v10"])
def test_discord_is_asked_in_a_version_whose_waits_are_seconds(ada, service, wait, api):
    hook = service.hook(ada, "discord")
    hook.address = f"{service.url}{api}/webhooks/12/token?thread_id=3"
    hook.save()
    service.answers = [(429, {"Retry-After": "43"})]
    notify(ada, Kind.INVITATION, "Come and play.")
    wait(minutes=1)
    wait(seconds=43)
    assert [it.path for it in service.take()] == ["/api/v10/webhooks/12/token?thread_id=3"] * 2
