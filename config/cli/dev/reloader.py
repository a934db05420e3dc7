"""The parent process, which keeps the port and Postgres while it replaces the worker.

It imports none of the site, so an error in the site's code cannot stop it.
"""

import json
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import watchfiles

from config.cli.dev import browser_reload
from config.server.process import STOP_SIGNALS
from config.setup import catalogues, ui_build
from config.setup.console import SetupError, say

WATCHED = ("config", "events", "frontend", "games")
BUILT = ("config/ui", "config/translations")


class Reloader:
    def __init__(
        self,
        checkout: Path,
        listener: socket.socket,
        served: Path,
        announce: Callable[[str | None], None],
        demo: bool,
    ) -> None:
        self.checkout = checkout
        self.listener = listener
        self.served = served
        self.announce = announce
        self.demo = demo
        self.workers: list[subprocess.Popen[bytes]] = []  # Two only while one replaces the other.

    def reload_pages(self) -> None:
        try:
            ui_build.build(self.checkout, dev=True)
        except SetupError as error:
            say(f"{error} The next change tries again.")
            return
        browser_reload.publish(self.checkout / "config" / "ui", self.served)
        if self.workers:
            say("Reloaded the pages")

    def reload_server(self) -> None:
        """The old worker stops only once the new one is ready, so the site is never down."""
        try:
            catalogues.build(self.checkout)
        except Exception as error:  # Babel's errors share no base class.
            say(f"The catalogues did not compile: {error}. The next change tries again.")
            return
        report = self.start_worker()
        if not report:
            self.stop_worker(self.workers[-1])
            older = " The earlier code is still being served." if self.workers else ""
            say(
                f"The server did not start; its error is above.{older} The next change tries again."
            )
        elif len(self.workers) == 1:
            self.announce(json.loads(report))
        else:
            self.stop_worker(self.workers[0])
            browser_reload.reload_browsers(self.served)
            say("Reloaded the server")

    def start_worker(self) -> str:
        """Give the line that the worker writes once it is ready, or nothing if it failed."""
        reading, writing = os.pipe()
        descriptors = [self.listener.fileno(), writing]
        command = [sys.executable, "-m", "config.cli.dev.worker", *map(str, descriptors)]
        command += [str(self.served), *(["--demo"] if self.demo else [])]
        self.workers.append(
            subprocess.Popen(
                command,
                cwd=self.checkout,
                stdin=subprocess.PIPE,
                pass_fds=descriptors,
                start_new_session=True,  # Ctrl-C reaches only this process, which stops the worker.
            )
        )
        os.close(writing)
        with os.fdopen(reading) as pipe:
            return pipe.readline()

    def stop_worker(self, worker: subprocess.Popen[bytes]) -> None:
        worker.communicate()  # A worker stops when its standard input closes.
        self.workers.remove(worker)

    def stop(self) -> None:
        for number in STOP_SIGNALS:  # A second Ctrl-C must not interrupt stopping Postgres.
            signal.signal(number, lambda *_: None)
        for worker in self.workers:
            worker.terminate()
        for worker in self.workers:
            worker.wait()


def run(
    checkout: Path, listener: socket.socket, announce: Callable[[str | None], None], *, demo: bool
) -> None:
    with TemporaryDirectory(prefix="crumbtable-pages-") as served, suppress(KeyboardInterrupt):
        reloader = Reloader(checkout, listener, Path(served), announce, demo)
        try:
            batches = changes(checkout)
            next(batches)  # This starts the watcher, so that no edit from now on is missed.
            reloader.reload_pages()
            reloader.reload_server()
            for folders in batches:
                if "frontend" in folders:
                    reloader.reload_pages()
                if folders - {"frontend"}:
                    reloader.reload_server()
        finally:
            reloader.stop()


def changes(checkout: Path) -> Iterator[set[str]]:
    """The watched folders in which something changed. Each quiet moment gives an empty set."""
    for batch in watchfiles.watch(
        *(checkout / folder for folder in WATCHED),
        watch_filter=watchfiles.DefaultFilter(ignore_paths=[checkout / each for each in BUILT]),
        rust_timeout=100,
        yield_on_timeout=True,
    ):
        yield {Path(path).relative_to(checkout).parts[0] for _, path in batch}
