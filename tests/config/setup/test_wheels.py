"""The pinned packages install without a compiler on the platforms that docs/hosting.md lists."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from tests.support.servers import CHECKOUT

pytestmark = pytest.mark.install

# These are built from source, which needs only Python.
PURE = {"autobahn", "breame", "http-ece"}
GLIBC = ["2014", *(f"_2_{minor}" for minor in range(17, 29))]
PLATFORMS = [
    ("linux", "x86_64", [f"manylinux{glibc}_x86_64" for glibc in GLIBC]),
    ("linux", "aarch64", [f"manylinux{glibc}_aarch64" for glibc in GLIBC]),
    ("darwin", "arm64", list(tags.mac_platforms((14, 0), "arm64"))),
    ("win32", "AMD64", ["win_amd64"]),
]


@pytest.fixture(scope="module")
def packages():
    """One resolution lists every package's wheels, for all platforms."""
    command = [Path(sys.executable).with_name("uv"), "pip", "compile", "--quiet", "--universal"]
    command += ["--all-extras", "--format=pylock.toml", "-c", "constraints.txt", "pyproject.toml"]
    return tomllib.loads(subprocess.check_output(command, cwd=CHECKOUT, text=True))["packages"]


def tags_of(package):
    names = [wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", [])]
    return {tag for name in names for tag in parse_wheel_filename(name)[3]}


@pytest.mark.parametrize("minor", [11, 12, 13, 14])
@pytest.mark.parametrize(("system", "machine", "platforms"), PLATFORMS)
def test_every_pin_has_a_wheel(packages, system, machine, platforms, minor):
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }
    environment = {
        "sys_platform": system,
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    needed = [
        each
        for each in packages
        if "marker" not in each or Marker(each["marker"]).evaluate(environment)
    ]
    assert "django" in {each["name"] for each in needed}
    assert {each["name"] for each in needed if not usable & tags_of(each)} <= PURE
