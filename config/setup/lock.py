"""A lock between processes, for the steps that run before the filelock package is installed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _acquire(descriptor: int) -> None:
        while True:
            with suppress(OSError):  # Each try gives up after ten seconds.
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)

else:
    import fcntl

    def _acquire(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """The system releases the lock when the file is closed, even if the process is killed."""
    with file.open("w") as stream:
        _acquire(stream.fileno())
        yield
