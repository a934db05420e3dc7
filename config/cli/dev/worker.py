"""The server process that the reloader starts. It migrates, serves, and logs whole tracebacks."""

import json
import os
import socket
import sys
from pathlib import Path

from django.conf import settings

from config.server import process
from config.setup import database


def main(listener: int, report: int, served: Path, demo: bool) -> None:
    process.stop_with_parent()
    process.prepare()
    settings.UI_DIR, settings.UI_CHANGES = served, True
    settings.LOGGING["formatters"]["console"] = {"format": "%(levelname)s %(name)s: %(message)s"}
    with database.site():
        from games.players.first_administrator import administrator_path
        from games.players.models import Player

        if demo and not Player.objects.exists():
            from config.cli.demo import fill

            fill()
        line = json.dumps(administrator_path()) + "\n"
        database.disconnect()

        def ready() -> None:
            os.write(report, line.encode())

        process.run(socket.socket(fileno=listener), ready, Path.cwd())


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]), "--demo" in sys.argv)
