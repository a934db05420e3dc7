"""The data folder, and the secrets that the site makes for itself there."""

import os
import secrets
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def data_dir() -> Path:
    """The folder that holds everything the site keeps, made if it is missing."""
    folder = _data_path()
    make_passable(folder)
    return folder


def _data_path() -> Path:
    if chosen := os.environ.get("CRUMBTABLE_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    if is_root():
        # Postgres runs as another account, which cannot enter root's home.
        return Path("/var/lib/crumbtable")
    return platformdirs.user_data_path("crumbtable", appauthor=False)


def make_passable(folder: Path) -> None:
    """Make a folder that Postgres's account can pass through. Existing ones stay as they are."""
    if not folder.is_dir():
        make_passable(folder.parent)
        folder.mkdir(exist_ok=True)
        folder.chmod(0o711 if is_root() else 0o700)


def secret_key() -> str:
    """Django's SECRET_KEY."""
    return os.environ.get("CRUMBTABLE_SECRET_KEY") or kept_secret(data_dir() / "secret-key")


def existing_secret_key() -> str:
    """Like `secret_key`, but it makes nothing, and is empty if there is none to be read."""
    try:
        return (
            os.environ.get("CRUMBTABLE_SECRET_KEY")
            or (_data_path() / "secret-key").read_text().strip()
        )
    except OSError:
        return ""


def kept_secret(file: Path) -> str:
    """The secret in a file that only its owner can read, generated on first use."""
    with FileLock(file.with_suffix(".lock")):
        if not file.exists() or not file.stat().st_size:
            with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT, 0o600), "w") as stream:
                stream.write(secrets.token_urlsafe(48))
                stream.flush()
                os.fsync(stream.fileno())
        return file.read_text().strip()
