"""Installs what a command needs in a checkout, and then runs the command inside .venv.

This runs before any package is installed, so it and all that it imports use only the standard
library.
"""

import os
import subprocess
import sys
from concurrent import futures
from pathlib import Path

from config.setup import binaries, ui_build, venv
from config.setup.console import SetupError


def enter_environment(checkout: Path, arguments: list[str]) -> None:
    """Return only in a process that runs in .venv, with the command's packages installed."""
    # Packages are installed uncompiled, which is much quicker. Python must therefore keep the
    # bytecode of what it imports, or every command would take seconds to compile it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    try:
        install(checkout, arguments)
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    if Path(sys.prefix).resolve() != (checkout / ".venv").resolve():
        command = [str(venv.python(checkout)), *sys.argv]
        if sys.platform == "win32":  # On Windows, exec returns to the prompt too early.
            sys.exit(subprocess.call(command))
        os.execv(command[0], command)


def install(checkout: Path, arguments: list[str]) -> None:
    name = arguments[0] if arguments else "help"
    groups = [group for group in groups_for(name, arguments) if not venv.has(checkout, group)]
    if not groups:
        return
    # The command would build the pages itself, but here that overlaps with installing packages.
    builds_pages = name in ("serve", "test") and not {"-h", "--help"} & set(arguments)
    with futures.ThreadPoolExecutor() as pool:
        pages = None
        if builds_pages and "site" in groups and binaries.own_node():
            pages = pool.submit(ui_build.build, checkout, dev=name == "test")
        for group in groups:
            venv.install(checkout, group)
        if pages:
            pages.result()


def groups_for(name: str, arguments: list[str]) -> list[str]:
    """`serve` has no "bots" here, because it installs them once the site is up."""
    if name == "test":
        return ["site", "bots", "reload", "dev"]
    if name == "evaluate":
        return ["site", "bots"]
    if name == "serve" and "--dev" in arguments:
        return ["site", "reload"]
    return ["site"]
