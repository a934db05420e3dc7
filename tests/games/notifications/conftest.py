from contextlib import ExitStack

import pytest

from config.setup.mail_url import mail_settings
from tests.support.mail_server import MailServer


@pytest.fixture
def use_mail_server(settings, tmp_path, monkeypatch):
    """Gives a mail server that has not started yet, and points this process at it."""
    with ExitStack() as stack:

        def use(tls="tls"):
            server = stack.enter_context(MailServer(tmp_path, tls))
            monkeypatch.setenv("SSL_CERT_FILE", server.env["SSL_CERT_FILE"])
            for name, value in mail_settings(server.env["EMAIL_URL"]).items():
                setattr(settings, name, value)
            settings.HAS_MAIL = True
            return server

        yield use
