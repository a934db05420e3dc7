"""Postgres and Node: the machine's own where they suit, else conda-forge's."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

from config.setup.console import SetupError, one_line, say
from config.setup.data_dir import is_root, make_passable

CHANNEL = "conda-forge"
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
    found = {version(folder / "postgres", run_as)[0]: folder for folder in postgres_folders()}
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
    on_path = shutil.which("node")
    if on_path and shutil.which("npm") and version(Path(on_path), {}) >= OLDEST_NODE:
        return Path(on_path).parent
    prefix = fetch("nodejs", FETCHED_NODE)
    return prefix if sys.platform == "win32" else prefix / "bin"


def version(program: Path, run_as: dict[str, Any]) -> tuple[int, int]:
    """A program's major and minor version, or zeros if it cannot be run."""
    try:
        printed = subprocess.check_output([program, "--version"], text=True, cwd="/", **run_as)
    except (OSError, subprocess.CalledProcessError):
        return 0, 0
    match = re.search(r"(\d+)(?:\.(\d+))?", printed)
    return (int(match[1]), int(match[2] or 0)) if match else (0, 0)


def cache_dir() -> Path:
    """Fetched programs cannot be moved, so they stay out of the data folder, which can."""
    if is_root():
        return Path("/var/cache/crumbtable")
    return platformdirs.user_cache_path("crumbtable", appauthor=False)


def fetch(package: str, major: int) -> Path:
    """The prefix that holds a package from conda-forge, installed on first use."""
    prefix = cache_dir() / f"{package}-{major}"
    complete = prefix / ".complete"
    make_passable(prefix)
    with FileLock(prefix.with_suffix(".lock")):
        if not complete.exists():
            say(f"Fetching {package} {major} from {CHANNEL} into {prefix}")
            umask = os.umask(0o022)  # Under root, another account has to run these.
            try:
                asyncio.run(install(f"{package} {major}.*", prefix))
            except Exception as error:  # rattler's errors share no base class.
                raise SetupError(
                    f"This machine has no {package} {major}, and fetching it failed: "
                    f"{one_line(error)}"
                ) from error
            finally:
                os.umask(umask)
            complete.touch()
    return prefix


async def install(spec: str, prefix: Path) -> None:
    import rattler  # Large, and most starts never need it.

    records = await rattler.solve(
        [CHANNEL], [spec], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=False)
