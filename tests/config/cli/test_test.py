"""Which tests the `test` command runs, and in how many processes, tried on a tiny suite."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from config.cli.test import in_parallel
from tests.support.servers import CHECKOUT, PATIENCE_SECONDS, wait_until

SUITE = {
    "test_mixed.py": """
import pytest
def test_quick(): pass
@pytest.mark.install
def test_install(): pass
@pytest.mark.long
def test_soak(): pass
""",
    "browser/test_page.py": "def test_page(): pass",
    "benchmarks/test_speed.py": "def test_speed(): pass",
}
FORGETFUL = """
import threading
from pathlib import Path
from tests.support import leftovers
from tests.support.servers import Server

def test_that_never_stops_its_server():
    data = leftovers.run_folder() / "data"
    pid = Server(None, CRUMBTABLE_DATA_DIR=data).start().process.pid
    Path("pids").write_text(f"{pid} {(data / 'postgres/postmaster.pid').read_text().split()[0]}.")
    threading.Event().wait()
"""


@pytest.fixture
def start(tmp_path):
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    for name, text in SUITE.items():
        (tmp_path / "tests" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "tests" / name).write_text(text)

    def start(*arguments):
        command = [sys.executable, "-m", "pytest", *in_parallel(list(arguments)), *arguments]
        command += ["-v", "-p", "xdist", "-o", f"pythonpath='{CHECKOUT}'"]
        env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_XDIST_AUTO_NUM_WORKERS": "1"}
        return subprocess.Popen(
            command, cwd=tmp_path, env=os.environ | env, stdout=subprocess.PIPE, text=True
        )

    return start


@pytest.mark.parametrize(
    ("arguments", "ran", "parallel"),
    [
        (["-x"], {"quick"}, True),
        (["tests/browser", "tests/test_mixed.py"], {"page", "quick", "install"}, True),
        (["tests/test_mixed.py::test_soak", "-s"], {"soak"}, False),
        (["-m", "browser or long", "-n", "0"], {"page", "soak"}, False),
        (["-k", "page", "--pdb"], {"page"}, False),
        (["-m", "benchmark"], {"speed"}, False),
        (["tests/benchmarks"], {"speed"}, False),
    ],
)
def test_arguments_choose_the_tests_and_the_processes(start, arguments, ran, parallel):
    with start(*arguments) as run:
        printed = run.communicate()[0]
    assert run.returncode == 0
    assert set(re.findall(r"\.py::test_(\w+)", printed)) == ran
    assert ("[gw0]" in printed or "[gw1]" in printed) == parallel


def has_ended(pid):
    stat = Path(f"/proc/{pid}/stat")
    with suppress(OSError):
        return stat.read_text().rpartition(") ")[2].startswith("Z")
    return True


def test_ctrl_c_leaves_no_server_and_no_postgres(start, tmp_path):
    (tmp_path / "tests/test_forgetful.py").write_text(FORGETFUL)
    file = tmp_path / "pids"
    with start("tests/test_forgetful.py", "-n", "0") as run:
        try:
            wait_until(lambda: file.exists() and file.read_text().endswith("."))
            pids = file.read_text().rstrip(".").split()
            assert [has_ended(pid) for pid in pids] == [False, False]
        finally:
            run.send_signal(signal.SIGINT)
            run.communicate(timeout=PATIENCE_SECONDS)
    wait_until(lambda: all(map(has_ended, pids)), 10)
