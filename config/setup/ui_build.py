"""Builds frontend/ into config/ui/, whenever what was built no longer matches the source."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from config.setup import binaries, run_tool
from config.setup.console import SetupError, say
from config.setup.lock import locked


def build(checkout: Path, *, dev: bool = False) -> None:
    """With `dev`, also install the tools that test and check the front end."""
    source, built = checkout / "frontend", checkout / "config" / "ui"
    stamp = source / "node_modules" / ".built-from"
    with locked(checkout / ".frontend.lock"):
        install_packages(source, dev=dev)
        wanted = digest(source, source_files(source))
        if not ((built / "index.html").exists() and holds(stamp, wanted)):
            say("Building the front end")
            stamp.unlink(missing_ok=True)
            if npm(source, "run", "build", quiet=True):
                raise SetupError("The front end did not build; npm's output is above.")
            stamp.write_text(wanted)


def install_packages(source: Path, *, dev: bool = True) -> None:
    stamp = source / "node_modules" / ".installed-from"
    everything = digest(source, [source / "package-lock.json"])
    wanted = everything if dev else f"{everything} without devDependencies"
    if not (holds(stamp, wanted) or holds(stamp, everything)):
        say("Installing npm packages")
        which = "--include=dev" if dev else "--omit=dev"
        if npm(source, "ci", which, "--no-audit", "--no-fund", quiet=True):
            raise SetupError("The npm packages did not install; npm's output is above.")
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(wanted)


def npm(source: Path, *arguments: str, quiet: bool = False) -> int:
    """Run npm with a suitable Node, and give its exit status. If `quiet`, only failure prints."""
    path = os.pathsep.join([str(binaries.node()), *os.get_exec_path()])
    command = [shutil.which("npm", path=path) or "npm", *arguments]
    env = os.environ | {"PATH": path, "npm_config_update_notifier": "false"}
    if quiet:
        return run_tool.run(command, cwd=source, env=env)
    return subprocess.call(command, cwd=source, env=env, stdin=subprocess.DEVNULL)


def source_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and path.name != "node_modules":
            yield from source_files(path)


def digest(source: Path, files: Iterable[Path]) -> str:
    """Hashes names and contents. File times would change with a clone or a change of branch."""
    hashed = hashlib.sha256()
    for file in files:
        hashed.update(bytes(file.relative_to(source)) + hashlib.sha256(file.read_bytes()).digest())
    return hashed.hexdigest()


def holds(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text() == text


# Runs npm, even on a machine without Node: python -m config.setup.ui_build run check
if __name__ == "__main__":
    frontend = Path(__file__).parents[2] / "frontend"
    install_packages(frontend)
    sys.exit(npm(frontend, *sys.argv[1:]))
