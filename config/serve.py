"""The `serve` command."""

import argparse
import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import segno
from django.conf import settings
from django.db import connection

from config import addresses, database, frontend
from config.console import say

STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
# Closing the terminal stops the site too, unless nohup has said otherwise.
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
    STOP_SIGNALS.append(signal.SIGHUP)


def run(arguments: list[str], checkout: Path | None) -> None:
    options = parse(arguments)
    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    names = addresses.names_for(host)
    allowed = [os.environ.get("CRUMBTABLE_ALLOWED_HOSTS"), *names]
    os.environ["CRUMBTABLE_ALLOWED_HOSTS"] = ",".join(filter(None, allowed))

    # The port comes first, so that a taken one is reported before any slow work.
    with addresses.listen(host, options.port) as listener:
        local = f"http://{names[0]}:{listener.getsockname()[1]}"
        if names[0] not in addresses.LOOPBACK:
            os.environ.setdefault("CRUMBTABLE_LAN_URL", local)
        if checkout:
            frontend.build(checkout)
        use_uvloop()
        # daphne picks its event loop as it is imported, and the application needs Django set up.
        from config.server import Server

        with database.site(throwaway=options.demo):
            from config.asgi import application
            from games.players.setup import administrator_path
            from games.tables import worker

            if options.demo:
                from config import demo

                say("Having bots play some games. All of this is thrown away when the site stops")
                demo.fill()
            setup_path = administrator_path()
            connection.close()  # This thread has no more use for one.
            start_loading_model()
            Server(
                application,
                listener,
                on_ready=lambda: announce(local, setup_path, qr_code=options.lan),
                on_stop=worker.stop,
            ).run_until(STOP_SIGNALS)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=f"{Path(sys.argv[0]).name} serve",
        description="Run the site, starting Postgres and migrating it as needed.",
    )
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=port, default=8000, help="the port (default: 8000)")
    parser.add_argument(
        "--lan", action="store_true", help="also serve the local network, and print a QR code"
    )
    parser.add_argument(
        "--demo", action="store_true", help="use a throwaway database, with games played by bots"
    )
    return parser.parse_args(arguments)


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def use_uvloop() -> None:
    with suppress(ImportError):
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())


def start_loading_model() -> None:
    from games.bots.breadcrumbs import shelf

    try:
        if settings.USE_MODEL:
            shelf.start_loading(settings.DATA_DIR(), settings.MODEL_DIR, say)
    except OSError as error:
        say(f"{shelf.WITHOUT_MODEL}: {error}")


def announce(local: str, setup_path: str | None, *, qr_code: bool) -> None:
    address = os.environ.get("CRUMBTABLE_URL", "").rstrip("/") or local
    if qr_code:
        with suppress(UnicodeEncodeError):  # A terminal without block characters gets the address.
            segno.make_qr(address).terminal(compact=True, border=2)
    if setup_path:
        print(f"To become the administrator, open this one-time link: {address}{setup_path}")
    behind = "" if address == local else f", listening on {local}"
    print(f"Crumbtable is ready at {address}{behind} (Ctrl-C stops it)", flush=True)
