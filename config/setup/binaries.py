"""Finds Postgres and Node: the machine's own if they are new enough, or else conda-forge's."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

OLDEST_POSTGRES, FETCHED_POSTGRES = 15, 18
OLDEST_NODE, FETCHED_NODE = (20, 19), 24

# Most packagers keep Postgres's server programs off PATH.
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql@*/bin",
    "usr/local/opt/postgresql@*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def postgres(major: int | None, run_as: dict[str, Any]) -> Path:
    """The folder of Postgres's programs: that major version, or the newest that will do."""
    folders = dict.fromkeys(postgres_folders())  # The one on PATH is often among the others.
    found = {version(folder / "postgres", run_as)[0]: folder for folder in folders}
    wanted = major or max((n for n in found if n >= OLDEST_POSTGRES), default=FETCHED_POSTGRES)
    if wanted in found:
        return found[wanted]
    prefix = fetch("postgresql", wanted)
    return prefix / ("Library/bin" if sys.platform == "win32" else "bin")


def postgres_folders() -> Iterator[Path]:
    for pattern in POSTGRES_FOLDERS:
        yield from Path("/").glob(pattern)
    if on_path := shutil.which("postgres"):
        yield Path(on_path).resolve().parent


def node() -> Path:
    """The folder that holds node."""
    if own := own_node():
        return own
    prefix = fetch("nodejs", FETCHED_NODE)
    return prefix if sys.platform == "win32" else prefix / "bin"


def own_node() -> Path | None:
    """The folder of the machine's own node, if it is new enough."""
    on_path = shutil.which("node")
    if on_path and shutil.which("npm") and version(Path(on_path), {}) >= OLDEST_NODE:
        return Path(on_path).parent
    return None


def version(program: Path, run_as: dict[str, Any]) -> tuple[int, int]:
    """A program's major and minor version, or zeros if it cannot be run."""
    try:
        printed = subprocess.check_output([program, "--version"], text=True, cwd="/", **run_as)
    except (OSError, subprocess.CalledProcessError):
        return 0, 0
    match = re.search(r"(\d+)(?:\.(\d+))?", printed)
    return (int(match[1]), int(match[2] or 0)) if match else (0, 0)


def fetch(package: str, major: int) -> Path:
    from config.setup import conda  # It needs packages, and this module is used before they exist.

    return conda.fetch(package, major)
