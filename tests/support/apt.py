"""Installs a Debian package that some tests need. Only root can."""

import os
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

# Tests hold this while they look for a program and install it, because they run in parallel.
LOCK = FileLock(Path(tempfile.gettempdir(), "crumbtable-apt.lock"))


def install(package):
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "-qq", "update"], env=env)
    subprocess.call(["apt-get", "-qq", "install", package], env=env)
