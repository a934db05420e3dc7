"""The `serve` command."""

import argparse
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import segno

from config.server import process, supervisor
from config.setup import addresses, catalogues, database, ui_build
from config.setup.console import say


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
            ui_build.build(checkout)
            catalogues.build(checkout)
        process.prepare()
        if options.demo:
            os.environ.pop("REDIS_URL", None)
        with database.site(throwaway=options.demo):
            from games.players.first_administrator import administrator_path

            database.check_hints()
            if options.demo:
                from config.cli import demo

                say("Having bots play some games. All of this is thrown away when the site stops")
                demo.fill()
            ready = partial(announce, local, administrator_path(), qr_code=options.lan)
            database.disconnect()  # This thread has no more use for a connection.
            if options.workers == 1:
                process.run(listener, ready)
            else:
                supervisor.supervise(options.workers, listener, ready)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=f"{Path(sys.argv[0]).name} serve",
        description="Run the site, starting Postgres and migrating it as needed.",
    )
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=port, default=8000, help="the port (default: 8000)")
    parser.add_argument(
        "--workers", type=count, default=1, metavar="N", help="processes that share the port"
    )
    parser.add_argument(
        "--lan", action="store_true", help="also serve the local network, and print a QR code"
    )
    parser.add_argument(
        "--demo", action="store_true", help="use a throwaway database, with games played by bots"
    )
    return parser.parse_args(arguments)


def count(text: str) -> int:
    if not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError("give a number from 1 to 256")
    return int(text)


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def announce(local: str, setup_path: str | None, *, qr_code: bool) -> None:
    address = os.environ.get("CRUMBTABLE_URL", "").rstrip("/") or local
    if qr_code:
        with suppress(UnicodeEncodeError):  # A terminal without block characters gets the address.
            segno.make_qr(address).terminal(compact=True, border=2)
    if setup_path:
        print(f"To become the administrator, open this one-time link: {address}{setup_path}")
    behind = "" if address == local else f", listening on {local}"
    print(f"Crumbtable is ready at {address}{behind} (Ctrl-C stops it)", flush=True)
