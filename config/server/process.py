"""Runs one server process: `serve` itself, or a worker that is given a listening socket."""

import asyncio
import gc
import importlib
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

import django
from django.conf import settings

from config.setup import venv
from config.setup.console import SetupError, say

STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
# Closing the terminal stops the site too, unless nohup has said otherwise.
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
    STOP_SIGNALS.append(signal.SIGHUP)

# Collect young objects less often than Python would, because most belong to a move and are about
# to be freed anyway. Collect old ones sooner, because nothing else frees closed sockets and rooms.
GC_THRESHOLDS = 10_000, 2, 2
# The event loop waits this long for a busy thread each time that it wakes. The default is 5 ms.
SWITCH_SECONDS = 0.0002
# The limits to try in turn. The last is the most that older versions of macOS allow.
OPEN_FILES = 1_048_576, 61_440, 24_576, 10_240


def prepare() -> None:
    """Call this before Django is set up, because daphne picks its event loop on being imported."""
    with suppress(ImportError):
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    allow_many_files()
    import config.server.daphne  # noqa: F401


def allow_many_files() -> None:
    """Each socket is an open file. macOS gives its hard limit as infinity, but refuses that."""
    if sys.platform == "win32":
        return None
    import resource  # Not on Windows.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES if hard == resource.RLIM_INFINITY else [hard]:
        with suppress(ValueError, OSError):
            return resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, soft), hard))
    return None


def run(listener: socket.socket, on_ready: Callable[[], None], checkout: Path | None) -> None:
    from config.asgi import application
    from config.http import wsgi_call
    from config.server.daphne import Server
    from games.jobs import worker
    from games.rules.registry import load_dictionaries
    from games.tables.live import runtime

    def started() -> None:
        asyncio.get_event_loop().call_soon(runtime.current)
        asyncio.get_event_loop().call_soon(worker.start)  # Jobs send commands through the runtime.
        on_ready()
        Thread(target=load_dictionaries, daemon=True).start()
        if settings.USE_MODEL:
            Thread(target=start_loading_model, args=[checkout], daemon=True).start()

    # Otherwise the first request waits for these.
    importlib.import_module(settings.ROOT_URLCONF)
    wsgi_call.handler()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(SWITCH_SECONDS)
    server = Server(
        application, listener, on_ready=started, on_drain=runtime.drain, on_stop=runtime.stop
    )
    try:
        server.run_until(STOP_SIGNALS)
    finally:
        worker.stop()


def start_loading_model(checkout: Path | None) -> None:
    """In a checkout, the model's packages are installed now, so that the first start is quick."""
    from games.bots import registry
    from games.scheduling import slow_work

    try:
        if checkout and not venv.has(checkout, "bots"):
            venv.install(checkout, "bots")
        slow_work.prepare(importlib.invalidate_caches)
        folders = settings.DATA_DIR(), settings.MODEL_DIR, settings.MULTILINGUAL_MODEL_DIR
        slow_work.prepare(registry.start_loading_model, *folders, say)
    except (OSError, SetupError) as error:
        say(f"{registry.WITHOUT_MODEL}: {error}")


def stop_with_parent() -> None:
    """Stop when standard input closes, which happens however the parent process ends."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=wait, daemon=True).start()


if __name__ == "__main__":
    stop_with_parent()
    prepare()
    django.setup()
    run(
        socket.socket(fileno=int(sys.argv[1])),
        lambda: print("ready", flush=True),
        Path(sys.argv[2]) if sys.argv[2:] else None,
    )
