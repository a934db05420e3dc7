"""Reads a frozen release's folder, restores its site, and asks that site questions."""

import gzip
import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.archive.sample_site import client_for
from tests.support.clients import Client
from tests.support.servers import Server

ARCHIVE = Path(__file__).parent
RELEASES = sorted(backup.parent for backup in ARCHIVE.glob("*/backup.zip"))
FIRST_FRAMES = {"update", "heartbeat", "presence"}


def load(file):
    return json.loads(gzip.decompress(file.read_bytes()))


@contextmanager
def empty_site(**options):
    """A server that has not started yet, with a data folder and a Postgres of its own."""
    with TemporaryDirectory(prefix="crumbtable-") as name:
        Path(name).chmod(0o711)
        server = Server(
            None,
            CRUMBTABLE_DATA_DIR=Path(name) / "data",
            CRUMBTABLE_COMMANDS_PER_SECOND=1000,
            CRUMBTABLE_MESSAGES_PER_SECOND=1000,
            CRUMBTABLE_HOST_AWAY_SECONDS=3600,  # So that no host is replaced during a slow run.
            **options,
        )
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def restored(folder):
    with empty_site() as server:
        server.run("restore", folder / "backup.zip")
        yield server.start()


def ask(server, site, question):
    who, method, path = question["who"], question["method"], question["path"]
    client = client_for(server, site["logins"][who]) if who else Client(server)
    if method == "SOCKET":
        return _first_frames(client, path)
    response = client.request(method, path, json=question.get("body"))
    return {
        "status": response.status_code,
        "content_type": response.headers["Content-Type"],
        "body": json.loads(response.text.replace(server.url, "")),
    }


def _first_frames(client, path):
    """The first frame of each type, and which type came first of all."""
    frames = {}
    with client.socket({"id": path.removeprefix("tables/")}) as socket:
        while "closing" not in frames and FIRST_FRAMES - set(frames):
            frame = socket.next(*(FIRST_FRAMES - set(frames)), "closing")
            frames[frame["type"]] = frame
    if "heartbeat" in frames:
        frames["heartbeat"]["time"] = type(frames["heartbeat"]["time"]).__name__
    return {"first": json.loads(socket.received[0])["type"], "frames": frames}
