"""One attempt to send a mail or to post to a webhook, and each way in which it can fail."""

import pytest

from games.jobs.retries import Failure, PermanentFailure
from games.notifications import mail, webhook
from games.sentences import sentence
from tests.support.webhook_server import WebhookServer

ADA = "ada@bakery.example"
both_kinds_of_tls = pytest.mark.parametrize("tls", ["tls", "ssl"])


def send(site="Buns"):
    mail.send(ADA, sentence("News from {site}", site=site), sentence("One."), sentence("Two."))


def failure(attempt=send):
    with pytest.raises(Failure) as raised:
        attempt()
    return raised.type, str(raised.value)


@both_kinds_of_tls
def test_mail_is_sent_over_tls_after_a_login(use_mail_server, tls):
    server = use_mail_server(tls).start()
    send()
    assert server.mail_to(ADA).get_content().split() == ["One.", "Two."]


def test_a_value_in_the_subject_cannot_add_a_header(use_mail_server):
    server = use_mail_server().start()
    send("Zoë’s\r\nBcc: eve@bakery.example\u2028🍰")
    assert server.mail_to(ADA)["Subject"].strip() == "News from Zoë’s Bcc: eve@bakery.example 🍰"
    assert "Bcc" not in server.mail_to(ADA)


@pytest.mark.parametrize(
    ("code", "kind"), [(421, Failure), (450, Failure), (530, Failure), (550, PermanentFailure)]
)
def test_only_a_permanent_refusal_of_the_recipient_is_final(use_mail_server, code, kind):
    use_mail_server().start().refusals[ADA] = code
    assert failure() == (kind, f"the mail server refused the recipient with {code}")


def test_a_wrong_password_is_not_final(use_mail_server, settings):
    use_mail_server().start()
    settings.EMAIL_HOST_PASSWORD = "wrong"
    assert failure() == (Failure, "the mail server refused the login with 535")


def test_a_server_that_is_down_or_hangs(use_mail_server, settings):
    server = use_mail_server()
    assert failure() == (Failure, "the mail server refused the connection")
    server.start().hangs_for.add(ADA)
    settings.EMAIL_TIMEOUT = 0.5
    assert failure() == (Failure, "the mail server did not answer in time")


@both_kinds_of_tls
def test_an_untrusted_certificate_gets_no_mail(use_mail_server, monkeypatch, tls):
    server = use_mail_server(tls).start()
    monkeypatch.delenv("SSL_CERT_FILE")
    assert failure() == (Failure, "the mail server has a certificate that is not trusted")
    assert server.mails == []


def test_a_webhook_that_refuses_hangs_or_is_down(monkeypatch):
    def post():
        webhook.post(hook.url, {})

    with WebhookServer() as hook:
        hook.status = 404
        assert failure(post) == (Failure, "the webhook answered 404")
        hook.status = None
        monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 0.2)
        assert failure(post) == (Failure, "the webhook did not answer in time")
    assert failure(post) == (Failure, "the webhook refused the connection")
    hook.url += " and more"
    assert failure(post) == (Failure, "the webhook could not be used (InvalidURL)")
