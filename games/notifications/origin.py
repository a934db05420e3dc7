"""Where the links in a mail or an alert lead. A job has no request, so it is told when queued."""

from allauth.core import context
from django.conf import settings

from games.web.links import shareable

# This is where `serve` listens unless it is told otherwise.
USUAL = "http://127.0.0.1:8000"


def current() -> str:
    """The site's scheme and host. A command, such as `shell`, has no request to take them from."""
    if context.request is None:
        return settings.SITE_URL or settings.LAN_URL or USUAL
    return shareable(context.request, "").url
