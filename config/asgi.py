"""The ASGI application: static files, Django, and the sockets."""

import os
from importlib.resources import files
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import path, re_path
from servestatic import ServeStaticASGI

from config.server.backpressure import bounded
from config.server.proxy import behind_proxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# Models need Django to be set up.
from config.http.application import application as site  # noqa: E402
from games.bots.registry import BOTS  # noqa: E402
from games.gatherings.consumer import GatheringConsumer  # noqa: E402
from games.rules.registry import VERSIONS  # noqa: E402
from games.scheduling import slow_work  # noqa: E402
from games.tables.sockets.consumer import TableConsumer  # noqa: E402

# A program may have registered games or bots of its own, which a new process would not have.
_registered = [*BOTS.values(), *(game.rules for game in VERSIONS.values())]
if all(function.__module__.startswith("games.") for function in _registered):
    slow_work.use_a_process()

# Vite puts a hash of each asset in its name, so a browser may keep it for good.
http = ServeStaticASGI(
    site, settings.UI_DIR, immutable_file_test=r"^/assets/", autorefresh=settings.UI_CHANGES
)
for package in ("drf_spectacular_sidecar", "django.contrib.admin"):
    http.add_files(str(files(package) / "static"), settings.STATIC_URL)


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets: list[Any] = [
    path("ws/v1/tables/<uuid:table>", TableConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/v1/gatherings/<uuid:gathering>", GatheringConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", no_such_socket),  # type: ignore[arg-type]
]

application = bounded(
    behind_proxies(ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)}))
)
