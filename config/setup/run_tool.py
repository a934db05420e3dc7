"""Runs installers and build tools, whose output is wanted only when they fail."""

import atexit
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from config.setup.console import say


def run(command: Sequence[str | Path], **options: Any) -> int:
    """Give the tool's exit status, after showing its output if it failed."""
    done = capture(command, **options)
    if done.returncode > 0:  # A negative status means that it was interrupted.
        say((done.stdout + done.stderr).strip())
    return done.returncode


def capture(command: Sequence[str | Path], **options: Any) -> subprocess.CompletedProcess[str]:
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        **options,
    ) as tool:
        # The site may stop while a background thread still waits here.
        atexit.register(tool.terminate)
        try:
            output, errors = tool.communicate()
        finally:
            tool.terminate()
            atexit.unregister(tool.terminate)
    return subprocess.CompletedProcess(command, tool.returncode, output, errors)
