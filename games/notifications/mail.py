"""Sends one mail. Only a job may call this, because it waits for the mail server."""

import smtplib

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import connection

from games.jobs.retries import Failure, PermanentFailure
from games.notifications.network_errors import described
from games.sentences import Sentence
from games.web.language import translated

# Some servers give this reply for the recipient, though it is about the site's own login.
LOGIN_REQUIRED = 530


def send(to: str, subject: Sentence, *paragraphs: Sentence, unsubscribe: str = "") -> None:
    """Writes in the active language. `unsubscribe` is an address that takes RFC 8058's POST."""
    if not settings.HAS_MAIL:  # The host has turned mail off since the job was queued.
        return
    message = EmailMessage(
        subject=" ".join(translated(subject).split()),  # A value in it may hold a line break.
        body="\n\n".join(map(translated, paragraphs)) + "\n",
        to=[to],
        headers={"Auto-Submitted": "auto-generated"},
    )
    if unsubscribe:
        message.extra_headers["List-Unsubscribe"] = f"<{unsubscribe}>"
        message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    connection.close()  # This returns it to the pool, for others to use while we wait.
    # Only a reply's code is passed on, because its text may repeat the address.
    try:
        message.send()
    except smtplib.SMTPRecipientsRefused as error:
        [(code, _)] = error.recipients.values()
        kind = PermanentFailure if code >= 500 and code != LOGIN_REQUIRED else Failure
        raise kind(f"the mail server refused the recipient with {code}") from None
    except smtplib.SMTPAuthenticationError as error:
        raise Failure(f"the mail server refused the login with {error.smtp_code}") from None
    except smtplib.SMTPResponseException as error:
        raise Failure(f"the mail server answered {error.smtp_code}") from None
    except OSError as error:
        raise Failure(f"the mail server {described(error)}") from None
