"""A site with a push service and a mail server of its own."""

from contextlib import contextmanager
from pathlib import Path

from tests.events.notes import query
from tests.support.mail_server import MailServer
from tests.support.push_service import PushService
from tests.support.servers import Server, wait_until


@contextmanager
def notifying_site(database_url, folder):
    """The server has the two as `push` and `mail`, and the settings for them as `senders`."""
    with MailServer(folder) as mail:
        trusted = Path(mail.start().env["SSL_CERT_FILE"]).read_bytes()
        with PushService(folder, trusted) as push:
            site = Server(database_url, **mail.env | push.env)
            site.push, site.mail, site.senders = push, mail, mail.env | push.env
            try:
                yield site.start()
            finally:
                site.stop()


def confirm_address(site, client):
    address = f"{client.name}@bakery.example"
    client.request("PUT", "me/email", json={"email": address}).raise_for_status()
    site.mail.link_to(address, "confirm")
    confirm = "UPDATE account_emailaddress SET verified = true WHERE email = %s RETURNING id"
    assert query(site.database_url, confirm, address)
    client.post("me/check-ins")
    return address


def wait_for_jobs(site):
    """Waits until every step has been reacted to, and no job or alarm is due."""
    busy = """
    SELECT FROM procrastinate_jobs WHERE status = 'doing' OR (status = 'todo' AND attempts = 0)
    UNION ALL SELECT FROM jobs_alarm WHERE due_at <= now()
    UNION ALL SELECT FROM events_checkpoint
    WHERE name = 'correspondence' AND position < (SELECT max(position) FROM events_step)
    """
    wait_until(lambda: not query(site.database_url, busy), 60)
