"""Building frontend/ into config/ui/, whenever what was built no longer matches the source."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from filelock import FileLock

from config.setup import binaries
from config.setup.console import SetupError, say

STANDARD_ERROR = 2


def build(checkout: Path) -> None:
    source, built = checkout / "frontend", checkout / "config" / "ui"
    stamp = source / "node_modules" / ".built-from"
    with FileLock(checkout / ".frontend.lock"):
        install_packages(source)
        wanted = digest(source, source_files(source))
        if not ((built / "index.html").exists() and holds(stamp, wanted)):
            say("Building the front end")
            stamp.unlink(missing_ok=True)
            if npm(source, "run", "build"):
                raise SetupError("The front end did not build; npm's output is above.")
            stamp.write_text(wanted)


def install_packages(source: Path) -> None:
    stamp = source / "node_modules" / ".installed-from"
    wanted = digest(source, [source / "package-lock.json"])
    if not holds(stamp, wanted):
        say("Installing npm packages")
        if npm(source, "ci", "--include=dev", "--no-audit", "--no-fund"):
            raise SetupError("The npm packages did not install; npm's output is above.")
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(wanted)


def npm(source: Path, *arguments: str) -> int:
    """Run npm with a suitable Node, and give its exit status."""
    path = os.pathsep.join([str(binaries.node()), *os.get_exec_path()])
    return subprocess.call(
        [shutil.which("npm", path=path) or "npm", *arguments],
        cwd=source,
        env=os.environ | {"PATH": path, "npm_config_update_notifier": "false"},
        stdin=subprocess.DEVNULL,
        stdout=STANDARD_ERROR,
    )


def source_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and path.name != "node_modules":
            yield from source_files(path)


def digest(source: Path, files: Iterable[Path]) -> str:
    """Names and contents, not times, which a clone or a change of branch scrambles."""
    hashed = hashlib.sha256()
    for file in files:
        hashed.update(bytes(file.relative_to(source)) + hashlib.sha256(file.read_bytes()).digest())
    return hashed.hexdigest()


def holds(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text() == text


if (
    __name__ == "__main__"
):  # npm for a machine without Node: python -m config.setup.ui_build run check
    sys.exit(npm(Path(__file__).parents[2] / "frontend", *sys.argv[1:]))
