"""A real SMTP server on loopback, which demands TLS and a login, and can refuse or hang."""

import asyncio
import re
import ssl
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from config.setup.postgres import free_port
from tests.support.servers import wait_until

USER, PASSWORD = "baker", "hunter2"


class MailServer:
    """It refuses connections until it is started. Give a site `env`, so that it uses this server.

    `tls` is "tls" for STARTTLS, or "ssl" for TLS from the first byte.
    """

    def __init__(self, folder, tls="tls"):
        self.tls, self.port, self.mails = tls, free_port(), []
        self.refusals = {}  # The reply to each recipient that is refused.
        self.hangs_for = set()  # Recipients that get no reply for as long as they are in this.
        self.hung = 0
        self._controller = None
        authority, file = trustme.CA(), folder / f"authority-{self.port}.pem"
        authority.cert_pem.write_to_path(file)
        self._context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(self._context)
        self.env = {
            "EMAIL_URL": f"smtp+{tls}://{USER}:{PASSWORD}@127.0.0.1:{self.port}",
            "SSL_CERT_FILE": str(file),
        }

    def start(self):
        if self.tls == "tls":
            options = {"tls_context": self._context, "require_starttls": True}
        else:  # aiosmtpd counts only STARTTLS as TLS.
            options = {"ssl_context": self._context, "auth_require_tls": False}
        self._controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="localhost",
            ready_timeout=30,
            authenticator=_check_login,
            **options,
        )
        self._controller.start()
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._controller:
            self._controller.stop()

    def mail_to(self, address, containing=""):
        """Waits for such a mail, and gives the latest."""

        def found():
            theirs = [mail for mail in self.mails if mail["To"] == address]
            return [mail for mail in theirs if containing in mail.get_content()]

        return wait_until(found, 60)[-1]

    def link_to(self, address, path):
        """Waits for a mail with a link such as /reset/KEY, and gives the link."""
        return re.search(rf"http\S+/{path}/\S+", self.mail_to(address, f"/{path}/").get_content())[
            0
        ]

    async def handle_RCPT(self, _server, session, envelope, address, _options):  # noqa: N802
        if not session.authenticated:
            return "530 Log in first"
        self.hung += address in self.hangs_for
        while address in self.hangs_for:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        if address in self.refusals:
            return f"{self.refusals[address]} No mail for {address}"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def _check_login(_server, _session, _envelope, _mechanism, given):
    right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
    return AuthResult(success=right, handled=False)
