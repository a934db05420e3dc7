"""Makes a checkout's .venv and moves into it. Runs before anything is installed: stdlib only."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from config.setup.console import say

STANDARD_ERROR = 2


def enter_environment(checkout: Path, *, dev: bool) -> None:
    """Return only inside .venv, with the pinned dependencies installed there."""
    environment = checkout / ".venv"
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not (python.exists() and any(environment.glob("*/pip*"))):
        say(f"Making a Python environment in {environment}")
        run(
            [sys.executable, "-m", "venv", str(environment)],
            "Python could not make an environment. On Debian or Ubuntu, install python3-venv.",
        )
    install(checkout, python, dev=dev)
    if Path(sys.prefix).resolve() != environment.resolve():
        command = [str(python), *sys.argv]
        if sys.platform == "win32":  # There, exec hands the terminal back while we still run.
            sys.exit(subprocess.call(command))
        os.execv(python, command)


def install(checkout: Path, python: Path, *, dev: bool) -> None:
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))
    pins = checkout / "constraints.txt"
    packages = project["project"]["dependencies"]
    if dev:
        packages += project["dependency-groups"]["dev"]
    extra = project["project"]["optional-dependencies"]["bots"]
    wanted = {*packages, *extra, *pins.read_text("utf-8").splitlines()}
    stamp = checkout / ".venv" / "installed.txt"
    if stamp.exists() and wanted <= set(stamp.read_text("utf-8").splitlines()):
        return
    say("Installing Python packages")
    pip = [str(python), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    pip += ["install", "--no-compile", "--constraint", str(pins)]
    run([*pip, *packages], "The Python packages did not install; pip's output is above.")
    # Not every platform has wheels of these, and building them would take hours.
    if not succeeds([*pip, "--only-binary", ":all:", *extra]):
        say(f"Going on without the bots' language model. To try again, delete {stamp}")
    stamp.write_text("\n".join(sorted(wanted)), "utf-8")


def run(command: list[str], failure: str) -> None:
    if not succeeds(command):
        sys.exit(failure)


def succeeds(command: list[str]) -> bool:
    try:
        return subprocess.call(command, stdout=STANDARD_ERROR) == 0
    except KeyboardInterrupt:
        sys.exit(130)
