"""The `test` command."""

import os
from pathlib import Path

from config.setup import catalogues, ui_build
from config.setup.console import SetupError


def run(arguments: list[str], checkout: Path | None) -> int:
    if checkout is None:
        raise SetupError("The tests are not installed. Run `python3 manage.py test` in a checkout.")
    ui_build.build(checkout, dev=True)
    catalogues.build(checkout)
    for name in os.environ.keys() - environment_without_site().keys():
        del os.environ[name]
    if not any(Path(argument.partition("::")[0]).exists() for argument in arguments):
        os.chdir(checkout)  # With no path, pytest looks for tests in the current folder.

    import pytest  # It is installed only in a checkout.

    status = pytest.main([*in_parallel(arguments), *arguments])
    return status if status or arguments else ui_build.npm(checkout / "frontend", "test")


def in_parallel(arguments: list[str]) -> list[str]:
    """Options that the user's own can override. tests/support/suites.py says what "auto" means."""
    if any(argument.endswith("no:xdist") for argument in arguments):
        return []
    if any(".py" in argument for argument in arguments):
        return ["--numprocesses=auto", "--dist=worksteal"]
    # A file's tests often share a server, so each file stays in one process.
    return ["--numprocesses=auto", "--dist=loadfile", "--no-loadscope-reorder"]


def environment_without_site() -> dict[str, str]:
    """The environment without the variables that point at a real site or configure one."""
    ours = ("CRUMBTABLE_", "DJANGO_", "DATABASE_URL", "EMAIL_URL", "REDIS_URL")
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(ours) or name == "CRUMBTABLE_CHROMIUM"
    }
