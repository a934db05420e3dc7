"""One attempt to push a message, and each way in which it can fail."""

import pytest
from django.utils.http import urlsafe_base64_decode

from games.jobs.retries import Failure, PermanentFailure
from games.notifications import push
from games.notifications.models import PushSubscription
from games.players.models import Player
from tests.support.push_service import Device, PushService


@pytest.fixture
def service(database, tmp_path, settings, monkeypatch):
    with PushService(tmp_path) as service:
        monkeypatch.setenv("SSL_CERT_FILE", service.env["SSL_CERT_FILE"])
        monkeypatch.setattr(push, "_resting_until", {})
        settings.PUSH_SERVICES = [service.host]
        yield service


def send_to(device):
    device.site_key = push.public_key()
    columns = {
        "player": Player.objects.get_or_create(name="Ada")[0],
        "public_key": device.public_key,
        "secret": urlsafe_base64_decode(device.subscription["keys"]["auth"]),
    }
    row = PushSubscription.objects.get_or_create(columns, endpoint=device.endpoint)[0]
    push.send(row, push.Content("Buns", "Zoë’s move", "/tables/1"), "http://127.0.0.1")


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.bakery.example/a", False),
        ("https://notfcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com@bakery.example/a", False),
        ("https://bakery.example\\.push.apple.com/a", False),
        ("https://bakery.example#.push.apple.com/a", False),
        ("https://web.push.apple.com/a\r\nHost: bakery.example", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_only_https_addresses_at_the_known_services_are_allowed(endpoint, allowed):
    assert push.is_allowed(endpoint) == allowed


def test_a_message_is_signed_and_sealed_and_a_dead_subscription_is_dropped(service, settings):
    send_to(device := Device(service))
    assert device.messages == [{"title": "Buns", "body": "Zoë’s move", "path": "/tables/1"}]
    for device.status in (404, 410):
        send_to(device)
        assert not PushSubscription.objects.exists()
    settings.PUSH_SERVICES = ["push.bakery.example"]
    send_to(device)
    assert device.asked == 3


def test_no_redirect_is_followed_and_only_a_passing_fault_is_retried(service, monkeypatch):
    device, elsewhere = Device(service), Device(service)
    service.redirects_to = elsewhere.endpoint
    for device.status in (301, 302, 303, 307, 308, 403, 429, 503):
        with pytest.raises(Failure) as failed:
            send_to(device)
        assert failed.type is (Failure if device.status in (429, 503) else PermanentFailure)
        assert device.path not in str(failed.value)
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(Failure, match="not trusted"):
        send_to(elsewhere)
    assert elsewhere.asked == 0


def test_a_service_that_hangs_is_given_a_rest(service, monkeypatch):
    monkeypatch.setattr(push, "TIMEOUT_SECONDS", 0.2)
    device = Device(service)
    device.status = None
    for reason in ("did not answer in time", "hung a moment ago"):
        with pytest.raises(Failure, match=reason):
            send_to(device)
