"""Takes the client's address and scheme from X-Forwarded headers, if a trusted proxy sent them."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings

from config.server.backpressure import Application, Receive, Send


def behind_proxies(app: Application) -> Application:
    async def application(scope: Any, receive: Receive, send: Send) -> None:
        if scope.get("client") and _is_proxy(scope["client"][0]):
            # Each proxy appends the address that it heard from. The client can forge earlier ones.
            hops = [hop.strip() for hop in _header(scope, b"x-forwarded-for").split(",")]
            client = next((hop for hop in reversed(hops) if not _is_proxy(hop)), hops[0])
            scope = {**scope, "client": (client or scope["client"][0], 0)}
            if scope["type"] == "http" and _header(scope, b"x-forwarded-proto") == "https":
                scope["scheme"] = "https"
        await app(scope, receive, send)

    return application if settings.TRUSTED_PROXIES else app


def _is_proxy(address: str) -> bool:
    try:
        ip = ip_address(address.removeprefix("::ffff:"))
    except ValueError:
        return False
    return any(ip in network for network in settings.TRUSTED_PROXIES)


def _header(scope: Any, wanted: bytes) -> str:
    return ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == wanted)
