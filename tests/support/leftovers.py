"""A pytest plugin that stops any server or Postgres that is still running when the tests end.

Fixtures stop what they start, but Ctrl-C can interrupt a fixture or end its process. So every
process of a run keeps its temporary files in one folder, which the first process clears at the end.
"""

import os
import shutil
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from config.server.process import STOP_SIGNALS

FOLDER_VARIABLE = "TEST_RUN_FOLDER"


def run_folder():
    """Scripts that start a server outside pytest get the system's temporary folder."""
    return Path(os.environ.get(FOLDER_VARIABLE) or tempfile.gettempdir())


def record(process):
    """Have the group that this process leads killed at the end, unless `forget` comes first."""
    (run_folder() / f"{process.pid}.group").touch()


def forget(process):
    (run_folder() / f"{process.pid}.group").unlink(missing_ok=True)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        os.environ[FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="crumbtable-tests-")
        run_folder().chmod(0o711)  # Under root, Postgres runs as another account.
        config.add_cleanup(clear)


def clear():
    # A second Ctrl-C must not interrupt this.
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in STOP_SIGNALS}
    for file in run_folder().glob("*.group"):
        with suppress(ProcessLookupError):
            os.killpg(int(file.stem), signal.SIGKILL)
    stop_postgres(run_folder())
    shutil.rmtree(run_folder(), ignore_errors=True)
    for number, handler in handlers.items():
        signal.signal(number, handler)


def stop_postgres(folder):
    """Stop at once any Postgres whose data is under the folder."""
    for file in folder.rglob("postmaster.pid"):
        with suppress(OSError, ValueError):
            pid = int(file.read_text().partition("\n")[0])
            if pid > 0:  # initdb's own Postgres writes its id as a negative number.
                os.kill(pid, signal.SIGQUIT)
