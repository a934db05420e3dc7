"""Starts Firefox and WebKit through selenium, and installs them if the machine lacks them.

Playwright drives only its own builds of these two, whose download is blocked on some networks.
Each driver's path is given to selenium, which would otherwise try to download one.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from selenium import webdriver

from config.setup.data_dir import is_root
from tests.support import apt
from tests.support.services import program

# These keep Firefox from contacting Mozilla, which stalls it on a closed network.
QUIET = {"network.proxy.type": 0, "network.dns.disabled": True}
# WebKit would otherwise look for a graphics card and for the desktop's accessibility service.
NO_DESKTOP = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GDK_BACKEND": "x11"}
IN_ENGLISH = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en_US"}


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _installed("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in (QUIET | {"intl.accept_languages": "en-US"}).items():
        options.set_preference(name, value)
    # Debian has no geckodriver, so it comes from conda-forge.
    service = webdriver.FirefoxService(str(program("geckodriver", "geckodriver", 0)))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    if sys.platform != "linux":
        pytest.skip("WebKitGTK runs only on Linux.")
    executable = _installed("webkit2gtk-driver", "WebKitWebDriver")
    with _virtual_screen() as display:
        env = os.environ | NO_DESKTOP | IN_ENGLISH | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(executable, env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@contextmanager
def _virtual_screen():
    """WebKit has no headless mode. Xvfb picks a free display, and prints it once it is ready."""
    command = [_installed("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb exited"
            yield f":{number}"
        finally:
            screen.terminate()


def _installed(package, *names):
    """The path of a program with one of these names, from this Debian package if need be."""

    def find():
        return next(filter(None, map(shutil.which, names)), None)

    with apt.LOCK:
        if not find() and is_root() and shutil.which("apt-get"):
            apt.install(package)
    assert find(), f"Put {names[-1]} on PATH to run this test. Debian has it in {package}."
    return find()
