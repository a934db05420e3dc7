"""Builds links that will be opened on someone else's device."""

from django.conf import settings
from django.http.request import split_domain_port
from msgspec import Struct
from rest_framework.request import Request


class Link(Struct, frozen=True):
    url: str


def reachable_address(request: Request) -> str | None:
    """The site's address for other devices, or None if it has none.

    The request's own address may not do, because a host often browses on localhost.
    """
    on_loopback = split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS
    fallback = settings.LAN_URL if on_loopback else _as_asked(request)
    return settings.SITE_URL or fallback or None


def shareable(request: Request, path: str) -> Link:
    return Link((reachable_address(request) or _as_asked(request)) + path)


def _as_asked(request: Request) -> str:
    return f"{request.scheme}://{request.get_host()}"
