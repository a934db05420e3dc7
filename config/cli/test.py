"""The `test` command."""

import os
import subprocess
import sys
from pathlib import Path

from config.setup import catalogues, ui_build
from config.setup.console import SetupError

EVERYTHING = [
    "--numprocesses",
    "3",
    "--dist",
    "worksteal",
    str(Path(__file__).parents[2] / "tests"),
]


def run(pytest_arguments: list[str], checkout: Path | None) -> int:
    if checkout is None:
        raise SetupError("The tests are not installed. Run `python3 manage.py test` in a checkout.")
    ui_build.build(checkout)
    catalogues.build(checkout)
    for name in os.environ.keys() - environment_without_site().keys():
        del os.environ[name]
    # The tests start many servers, and without cached bytecode each takes three times as long.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # If this fails, the browser tests fail and say why; the others can still run.
    subprocess.call([sys.executable, "-m", "tests.support.chromium"], cwd=checkout)

    import pytest  # Installed only in a checkout.

    if pytest_arguments:
        return pytest.main(pytest_arguments)
    return pytest.main(EVERYTHING) or ui_build.npm(checkout / "frontend", "test")


def environment_without_site() -> dict[str, str]:
    """The environment, less whatever points at or configures a real site."""
    ours = ("CRUMBTABLE_", "DJANGO_", "DATABASE_URL", "EMAIL_URL", "REDIS_URL")
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(ours) or name == "CRUMBTABLE_CHROMIUM"
    }
