"""Finds a Chromium for the browser tests, and installs one if the machine has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from config.setup.console import say
from config.setup.data_dir import is_root

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Keeps Chromium from calling home, which stalls it on a closed network.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A name for loopback that the browser does not trust as it does localhost.
LAN_HOST = "party.test"
LAN = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]


def find(playwright):
    if chosen := os.environ.get("CRUMBTABLE_CHROMIUM"):
        return chosen
    return next(
        filter(None, map(shutil.which, (*NAMES, playwright.chromium.executable_path))), None
    )


def launch(playwright):
    executable = find(playwright)
    assert executable, (
        "No Chromium was found. `python3 manage.py test` tries to install one; "
        "or install it yourself, and put it on PATH or in CRUMBTABLE_CHROMIUM."
    )
    return playwright.chromium.launch(executable_path=executable, args=QUIET + LAN)


def install():
    say("Installing Chromium")
    # Debian's package comes first where it can: Playwright's download is blocked on some networks.
    release = Path("/etc/os-release")
    if is_root() and release.exists() and "ID=debian" in release.read_text().splitlines():
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "-qq", "update"], env=env)
        return subprocess.call(["apt-get", "-qq", "install", "chromium"], env=env)
    libraries = ["--with-deps"] if is_root() else []
    return subprocess.call([sys.executable, "-m", "playwright", "install", *libraries, "chromium"])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    sys.exit(0 if found else install())
