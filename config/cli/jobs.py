"""The `jobs` command, which runs jobs and serves nothing."""

import argparse
import sys
import time
from contextlib import suppress
from pathlib import Path

from config.setup import database


def run(arguments: list[str]) -> None:
    argparse.ArgumentParser(
        prog=f"{Path(sys.argv[0]).name} jobs",
        description="Send the site's mail and webhooks. `serve` does this by itself, so only a "
        "site under another ASGI server needs it.",
    ).parse_args(arguments)
    with database.site():
        from games.jobs import worker  # It needs Django to be set up.

        database.disconnect()  # This thread has no more use for a connection.
        with worker.running(), suppress(KeyboardInterrupt):
            print("Crumbtable is running jobs (Ctrl-C stops it)", flush=True)
            while True:
                time.sleep(3600)  # Unlike a wait for a lock, Ctrl-C ends this on Windows too.
