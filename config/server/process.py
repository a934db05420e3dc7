"""One server process: `serve` itself, or a worker that runs this module with a socket's number."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import django
from django.conf import settings

from config.setup.console import say

STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
# Closing the terminal stops the site too, unless nohup has said otherwise.
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
    STOP_SIGNALS.append(signal.SIGHUP)

# Young collections are rarer than Python's own, which keep scanning what a move is about to free.
# Old ones follow sooner, since closed sockets and dropped rooms are cycles that only they can free.
GC_THRESHOLDS = 10_000, 2, 2


def prepare() -> None:
    """Before Django is set up, since daphne picks its event loop as it is imported."""
    with suppress(ImportError):
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    with suppress(ImportError, ValueError, OSError):
        import resource

        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    import config.server.daphne  # noqa: F401


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    from config.asgi import application
    from config.server.daphne import Server
    from games.tables.live import runtime

    def started() -> None:
        asyncio.get_event_loop().call_soon(runtime.current)
        on_ready()

    start_loading_model()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    server = Server(
        application, listener, on_ready=started, on_drain=runtime.drain, on_stop=runtime.stop
    )
    server.run_until(STOP_SIGNALS)


def start_loading_model() -> None:
    from games.bots import registry

    try:
        if settings.USE_MODEL:
            registry.start_loading_model(settings.DATA_DIR(), settings.MODEL_DIR, say)
    except OSError as error:
        say(f"{registry.WITHOUT_MODEL}: {error}")


def stop_with_parent() -> None:
    """Its end of the pipe closes however it dies."""
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    Thread(target=stop_with_parent, daemon=True).start()
    prepare()
    django.setup()
    run(socket.socket(fileno=int(sys.argv[1])), lambda: print("ready", flush=True))
